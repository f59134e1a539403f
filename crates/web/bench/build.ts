import { findNative } from "../tests/native";

export default () => findNative("--release");
