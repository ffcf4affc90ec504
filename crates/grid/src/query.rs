//! The query of an address, such as `p=123&theme=dark`.

/// The first value with this name in a query, percent-decoded. The query has no leading `?`.
///
/// A name without `=` has an empty value. Unlike in a form, a `+` is not a space, because links
/// hold base64 unescaped.
///
/// ```
/// use nonet_grid::query_value;
///
/// assert_eq!(query_value("a=1&b=x%20y+z&b=2", "b").as_deref(), Some("x y+z"));
/// assert_eq!(query_value("a=1", "b"), None);
/// ```
pub fn query_value(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.replace('+', "%2B").as_bytes())
        .find(|(found, _)| found == name)
        .map(|(_, value)| value.into_owned())
}
