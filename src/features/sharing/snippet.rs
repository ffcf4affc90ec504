//! The HTML that puts a widget on another site.

use html_escape::encode_quoted_attribute as escape;
use nonet_print::ImageFormat;
use nonet_text::{Describe, t};

use crate::route::{Route, site};
use crate::widget::{Options, PuzzleSource};

#[derive(Clone, Copy, PartialEq)]
pub enum Snippet {
    Frame,
    Element,
    Mail,
}

impl Snippet {
    /// The error is a sentence for the player.
    pub fn write(self, options: &Options) -> Result<String, String> {
        // What the widget would refuse is not offered.
        Options::parse(&options.to_query()).map_err(|error| error.describe())?;
        let name = if options.caption.is_empty() { t!(sudoku) } else { options.caption.clone() };
        let site = escape(&site()).into_owned();
        Ok(match (self, &options.source) {
            (Self::Frame, _) => format!(
                r#"<iframe src="{site}embed.html#{}" title="{}" width="420" height="{}" style="max-width:100%;border:0" loading="lazy" referrerpolicy="no-referrer"></iframe>"#,
                escape(&options.to_query()),
                escape(&name),
                if options.source.is_classic() { 690 } else { 730 },
            ),
            (Self::Element, _) => {
                let attribute =
                    |(name, value): (_, String)| format!(r#" {name}="{}""#, escape(&value));
                let attributes = String::from_iter(options.attributes().into_iter().map(attribute));
                format!(
                    "<script src=\"{site}widget.js\" async></script>\n<nonet-sudoku{attributes}></nonet-sudoku>"
                )
            }
            (Self::Mail, PuzzleSource::Fixed(position)) => format!(
                r#"<a href="{site}{}"><img src="{}" alt="{}" width="360" height="360"></a>"#,
                escape(&Route::play(&(**position).clone().into())),
                ImageFormat::Png.name_for(position),
                escape(&t!(embed_image_alt, name)),
            ),
            (Self::Mail, _) => return Err(t!(embed_image_needs_puzzle)),
        })
    }
}
