import { buildNative } from "../tests/native";

export default () => buildNative("--release");
