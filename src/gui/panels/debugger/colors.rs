//! Syntax colours for Lua.

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat};

use crate::gui::theme;
use crate::script::{Token, tokens};

const KEYWORD: Color32 = Color32::from_rgb(0xc7, 0x92, 0xea);
const LITERAL: Color32 = Color32::from_rgb(0xf0, 0xa8, 0x6e);
const KEYWORDS: &str =
    "and break do else elseif end for function goto if in local not or repeat return then until while";

/// One job for each line.
pub fn lines(source: &str, font: &FontId) -> Vec<LayoutJob> {
    let mut lines = vec![LayoutJob::default()];
    // A character beyond ASCII is a token for each of its bytes, which are taken together here.
    let mut start = 0;
    for (token, span) in tokens(source).filter(|(_, span)| source.is_char_boundary(span.end)) {
        let text = &source[std::mem::replace(&mut start, span.end)..span.end];
        let color = match token {
            Token::Comment => theme::DIM,
            Token::Text => theme::GOOD,
            Token::Word if KEYWORDS.split(' ').any(|it| it == text) => KEYWORD,
            Token::Word if matches!(text, "nil" | "true" | "false") || text.as_bytes()[0].is_ascii_digit() => LITERAL,
            Token::Word if source[span.end..].starts_with('(') => theme::ACCENT,
            Token::Word | Token::Other => theme::TEXT,
        };
        for (index, part) in text.split('\n').enumerate() {
            lines.extend((index > 0).then(LayoutJob::default));
            lines.last_mut().into_iter().for_each(|it| it.append(part, 0.0, TextFormat::simple(font.clone(), color)));
        }
    }
    lines
}
