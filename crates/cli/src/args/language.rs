//! The language of reports and legends.

use clap::{Args, ValueEnum};
use latpath_text::Language;

#[derive(Args, Debug)]
pub struct LanguageArgs {
    /// Explain in English or in Simplified Chinese [default: the system's language]
    #[arg(long, value_name = "L", ignore_case = true)]
    lang: Option<Code>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Code {
    En,
    #[value(aliases = ["zh-CN", "zh_CN"])]
    Zh,
}

impl LanguageArgs {
    pub fn language(&self) -> Language {
        match self.lang {
            Some(Code::En) => Language::English,
            Some(Code::Zh) => Language::Chinese,
            None => system_language(),
        }
    }
}

pub fn system_language() -> Language {
    sys_locale::get_locale().map_or(Language::English, |tag| Language::of_locale(&tag))
}
