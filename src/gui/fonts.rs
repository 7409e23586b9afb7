//! The fonts that packs bring, and the characters that no font has.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use skrifa::raw::TableProvider;
use unicode_normalization::char::is_combining_mark;

use crate::content::{Asset, File, Origin, Problem};
use crate::script::{Token, tokens};
use crate::workbench::Workbench;

/// The family for glyphs and floating text. A pack's fonts come first in it, and last in the others.
const BOARD: &str = "board";
/// Each search for a font that does not exist is slow.
const MOST_MISSING: usize = 6;
const MOST_FILES_REPORTED: usize = 10;

#[derive(Default)]
pub struct Fonts {
    installed: Option<Vec<(String, Arc<Asset>)>>,
    /// The project and the fight that `problems` are for.
    checked: Option<(usize, usize)>,
    unusable: Vec<Problem>,
    missing: Vec<Problem>,
}

/// egui takes up new fonts on the next frame, and until then the family may not exist.
pub fn on_board(context: &Context, size: f32) -> FontId {
    let family = FontFamily::Name(BOARD.into());
    let exists = context.fonts(|fonts| fonts.definitions().families.contains_key(&family));
    FontId::new(size.round().max(1.0), if exists { family } else { FontFamily::Monospace })
}

impl Fonts {
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.unusable.iter().chain(&self.missing)
    }

    /// Installs the fonts of the fight's packs and, on the frame after that, looks for characters that none has.
    pub fn update(&mut self, context: &Context, bench: &Workbench) {
        let (library, version) = (&bench.project.library, (Arc::as_ptr(&bench.project).addr(), bench.starts));
        if self.checked == Some(version) {
            return;
        }
        let is_loaded = |file: &File| bench.session().is_some_and(|it| it.content().has_pack_of(file));
        let named: Vec<_> =
            library.fonts.iter().filter(|(_, origin)| origin.file.as_deref().is_some_and(is_loaded)).collect();
        let assets =
            named.iter().filter_map(|(path, _)| Some((path.clone(), library.sources.assets.get(path)?.clone())));
        let assets = Some(assets.collect());
        if self.installed != assets {
            self.installed = assets;
            self.install(context, named.iter().map(|(_, origin)| origin));
            return context.request_repaint();
        }
        let own = library.sources.files.values().filter(|it| !it.built_in && !it.is_scenario() && is_loaded(it));
        let files = own.chain(bench.fight.as_ref().and_then(|it| it.scenario.file()));
        self.missing = files.filter_map(|file| first_missing(context, file)).take(MOST_FILES_REPORTED).collect();
        self.checked = Some(version);
    }

    fn install<'a>(&mut self, context: &Context, origins: impl Iterator<Item = &'a Origin>) {
        let (mut fonts, mut own) = (FontDefinitions::default(), Vec::new());
        self.unusable.clear();
        for ((path, asset), origin) in self.installed.iter().flatten().zip(origins) {
            // egui panics on a font that it cannot parse.
            let is_sound = |bytes: &[u8]| {
                let font = skrifa::FontRef::from_index(bytes, 0);
                font.is_ok_and(|it| {
                    it.cmap().is_ok() && it.hhea().is_ok() && it.head().is_ok_and(|it| it.units_per_em() > 0)
                })
            };
            match asset.bytes().and_then(|it| {
                is_sound(&it).then_some(it).ok_or("is not a font; use a TrueType or OpenType file".into())
            }) {
                Ok(bytes) => {
                    fonts.font_data.insert(path.clone(), FontData::from_owned(bytes.into_owned()).into());
                    own.push(path.clone());
                }
                Err(flaw) => self.unusable.push(origin.problem(format!("{path} {flaw}")).into_warning()),
            }
        }
        let board =
            own.iter().chain(fonts.families.get(&FontFamily::Monospace).into_iter().flatten()).cloned().collect();
        fonts.families.values_mut().for_each(|family| family.extend(own.iter().cloned()));
        fonts.families.insert(FontFamily::Name(BOARD.into()), board);
        context.set_fonts(fonts);
    }
}

/// Comments are passed over, as the fight never shows them.
fn first_missing(context: &Context, file: &File) -> Option<Problem> {
    let text = Some(&file.text).filter(|it| !it.is_ascii())?;
    let shown: Vec<_> = match file.is_script() {
        true => {
            tokens(text).filter(|(token, _)| *token == Token::Text).filter_map(|(_, span)| text.get(span)).collect()
        }
        false => text
            .lines()
            .filter(|line| !line.trim_start().starts_with('#'))
            .filter_map(|it| it.split(" # ").next())
            .collect(),
    };
    let is_invisible =
        |it: char| it.is_whitespace() || is_combining_mark(it) || ('\u{200b}'..='\u{200f}').contains(&it);
    let (mut missing, mut first_place) = (Vec::new(), None);
    for (part, (offset, character)) in shown.iter().flat_map(|part| part.char_indices().map(move |it| (part, it))) {
        let is_new = !character.is_ascii() && !is_invisible(character) && !missing.contains(&character);
        if is_new
            && missing.len() < MOST_MISSING
            && !context.fonts_mut(|it| it.has_glyph(&FontId::monospace(12.0), character))
        {
            missing.push(character);
            first_place.get_or_insert(part.as_ptr().addr() - text.as_ptr().addr() + offset);
        }
    }
    let before = &text[..first_place?];
    let (line, column) =
        (1 + before.matches('\n').count(), 1 + before.chars().rev().take_while(|it| *it != '\n').count());
    let codes: Vec<_> = missing.iter().map(|it| format!("U+{:04X}", u32::from(*it))).collect();
    let help = "put a font that has it beside your pack.yaml, and name it there as in `font: NotoSansJP.otf`";
    let message = format!("no font has {}, so it is drawn as an empty box; {help}", codes.join(", "));
    Some(Problem::at(file, line, Some(column), message).into_warning())
}
