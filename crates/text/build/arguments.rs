//! Finds a message's arguments, and gives each a type by its name.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// One file's messages, by id.
pub type Messages<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

/// The Rust type of each argument, by name.
type Arguments<'a> = BTreeMap<&'a str, &'static str>;

/// The last word of an argument's name decides its type. Any other word makes it text.
const TYPES: [(&str, &[&str]); 4] = [
    ("Cell", &["cell"]),
    ("Digit", &["digit"]),
    ("Unit", &["unit"]),
    ("Number", &["count", "total", "number", "row", "column", "percent", "limit"]),
];

const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// Includes the arguments of the messages that it refers to.
pub fn arguments_of<'a>(id: &str, messages: &Messages<'a>) -> Result<Arguments<'a>, String> {
    let mut search = Search { messages, found: BTreeMap::new() };
    search.pattern(messages[id]).map_err(|error| format!("{id}: {error}"))?;
    Ok(search.found)
}

fn type_of(argument: &str) -> &'static str {
    let word = argument.rsplit('-').next().unwrap_or(argument);
    TYPES.iter().find(|(_, words)| words.contains(&word)).map_or("Text", |(kind, _)| kind)
}

struct Search<'a, 'm> {
    messages: &'m Messages<'a>,
    found: Arguments<'a>,
}

impl<'a> Search<'a, '_> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::Placeable { expression } => self.expression(expression),
            PatternElement::TextElement { .. } => Ok(()),
        })
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Result<(), String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let counts = variants.iter().any(|variant| match variant.key {
            VariantKey::Identifier { name } => PLURAL_CATEGORIES.contains(&name),
            VariantKey::NumberLiteral { .. } => true,
        });
        if let InlineExpression::VariableReference { id } = selector
            && counts
            && !matches!(type_of(id.name), "Number" | "Digit")
        {
            return Err(format!("${} chooses by number, so name it like $cell-count", id.name));
        }
        self.inline(selector)?;
        variants.iter().try_for_each(|variant| self.pattern(&variant.value))
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) -> Result<(), String> {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.found.insert(id.name, type_of(id.name));
                Ok(())
            }
            InlineExpression::MessageReference { id, .. } => {
                let message = self.messages.get(id.name);
                self.pattern(message.ok_or(format!("this file has no message {}", id.name))?)
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().try_for_each(|argument| self.inline(argument))
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => Ok(()),
        }
    }
}
