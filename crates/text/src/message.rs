use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A sentence before it is worded. It serialises as `{ id, args }`, without `args` if it has none.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Message {
    /// Its name in the catalogue.
    pub id: &'static str,
    /// The values of its variables, by name.
    pub args: Vec<(&'static str, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// Shown as it is, or a selector's key.
    Text(String),
    /// Can choose a plural form.
    Number(f64),
    /// Joined as the language joins lists.
    List(Vec<String>),
    /// Worded first, from the same catalogue.
    Message(Message),
}

impl Message {
    /// A message with no arguments yet.
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            args: Vec::new(),
        }
    }

    /// Adds a number or a nested message.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// Adds a text, such as a square, a colour or something that the user wrote.
    #[must_use]
    pub fn text(self, name: &'static str, value: impl ToString) -> Self {
        self.with(name, Argument::Text(value.to_string()))
    }

    /// Adds a list of texts.
    #[must_use]
    pub fn list(self, name: &'static str, items: impl IntoIterator<Item: ToString>) -> Self {
        let items = items.into_iter().map(|item| item.to_string());
        self.with(name, Argument::List(items.collect()))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, f64);

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_args = !self.args.is_empty();
        let mut message = serializer.serialize_struct("Message", 1 + usize::from(has_args))?;
        message.serialize_field("id", self.id)?;
        if has_args {
            message.serialize_field("args", &Fields(&self.args))?;
        }
        message.end()
    }
}

/// Serialises as a struct, because a map would reach JavaScript as a `Map`.
struct Fields<'a>(&'a [(&'static str, Argument)]);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Arguments", self.0.len())?;
        for (name, value) in self.0 {
            fields.serialize_field(name, value)?;
        }
        fields.end()
    }
}
