//! The fields of the page's form, with their names in both languages.

use latpath_text::Setting;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::wording::Wording;

/// Links store these names, so none may change. They are in the order of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    N,
    M,
    Grid,
    Walls,
    Cells,
    Knight,
    Block,
    Blocks,
    Steps,
    DiagonalSteps,
    NoCross,
    Band,
    Keep,
    Bounds,
    From,
    To,
    Via,
    Length,
    Disjoint,
    Avoid,
    Where,
    Weight,
    Total,
    By,
    Values,
    Complement,
    Probability,
    For,
    Mod,
    Force,
}

/// What a field's text holds.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A word of the command that has no flag.
    Size,
    /// Nothing: it is on if it has any text.
    Switch,
    Word,
    /// A value on each line.
    List,
    /// A statistic and a second word on each line.
    Pairs,
    /// What the command would read from a file.
    File,
}

/// How the form presents a field.
#[derive(Serialize, Tsify)]
pub struct Control {
    field: Field,
    kind: Kind,
    label: Wording,
    example: &'static str,
}

pub struct Spec {
    pub field: Field,
    pub setting: Setting,
    pub kind: Kind,
    labels: [&'static str; 2],
    /// The labels as a sentence mentions them.
    names: [&'static str; 2],
    example: &'static str,
}

macro_rules! specs {
    ($($field:ident $setting:ident $kind:ident $en:literal $zh:literal $example:literal;)*) => {
        static SPECS: &[Spec] = &[$(Field::$field.spec()),*];

        impl Field {
            pub const fn spec(self) -> Spec {
                match self {
                    $(Self::$field => Spec {
                        field: self,
                        setting: Setting::$setting,
                        kind: Kind::$kind,
                        labels: [$en, $zh],
                        names: [concat!("“", $en, "”"), concat!("“", $zh, "”")],
                        example: $example,
                    },)*
                }
            }
        }
    };
}

specs! {
    N Size Size "Down to x" "向下到 x" "";
    M Size Size "Right to y" "向右到 y" "";
    Grid Grid File "Drawn grid" "字符地图" "..#\n...";
    Walls Walls Word "Wall characters" "表示墙的字符" "#*";
    Cells Cells Switch "Count cells, from 1" "按格子计，坐标从 1 开始" "";
    Knight Knight List "Knights" "马" "0,4";
    Block Block List "Walls" "墙" "2..4,5";
    Blocks Blocks File "Pasted list of walls" "粘贴墙的列表" "[(1, 1), (2, 0)]";
    Steps Steps Word "Steps" "走法" "U=1,1 H=1,0 D=1,-1";
    DiagonalSteps DiagonalSteps Switch "Diagonal steps" "允许斜着走" "";
    NoCross NoCross Switch "Never cross the diagonal" "不穿过对角线" "";
    Band Band Word "Band of x − y" "x − y 的范围" "0..3";
    Keep Keep List "Inequalities" "不等式" "3y<=2x";
    Bounds Bounds File "Bounds of each row" "每行的上下界" "0 2\n1 3";
    From From List "Starts" "起点" "1,0";
    To To List "Targets" "终点" "8,0";
    Via Via List "Waypoints" "必经点" "3,3";
    Length Length Word "Length" "步数" "10";
    Disjoint Disjoint Switch "Disjoint paths" "互不相交的路径组" "";
    Avoid Avoid List "Avoid" "禁止出现" "DDD";
    Where Where Pairs "Limit" "限制取值" "turns ..2";
    Weight Weight Pairs "Weight" "加权" "DR 2";
    Total Total Word "Total of" "求和" "area";
    By By Word "Distribution by" "按统计量分类" "turns";
    Values Values Word "Values" "分类的取值" "0..5";
    Complement Complement Switch "Paths that break a rule" "只数违反规则的路径" "";
    Probability Probability Switch "As a probability" "求概率" "";
    For For Word "Values of n" "n 的取值" "0..20";
    Mod Modulus Word "Modulus" "模数" "1e9+7";
    Force Force Switch "Lift the limits" "解除限制" "";
}

impl Field {
    /// The field that holds a setting. A size has two, and the first stands for both.
    pub fn of(setting: Setting) -> Option<Self> {
        let spec = SPECS.iter().find(|spec| spec.setting == setting)?;
        Some(spec.field)
    }
}

/// What messages call a setting, in English and in Chinese.
pub fn names(setting: Setting) -> [&'static str; 2] {
    match (setting, Field::of(setting)) {
        (Setting::Size, _) => ["“Size”", "“大小”"],
        (Setting::Format, _) => ["“Format”", "“格式”"],
        (_, Some(field)) => field.spec().names,
        (_, None) => [setting.flag(); 2],
    }
}

pub fn controls() -> Vec<Control> {
    Vec::from_iter(SPECS.iter().map(|spec| Control {
        field: spec.field,
        kind: spec.kind,
        label: spec.labels.into(),
        example: spec.example,
    }))
}
