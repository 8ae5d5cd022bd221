/// Gives a type the conversions that `#[serde(into = "String", try_from = "String")]` needs, from
/// its `Display` and `FromStr`. What is read from a file or the wire then obeys the type's rules.
macro_rules! text_form {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
