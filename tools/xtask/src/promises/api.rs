//! The public interface of some libraries, as a list of facts that callers can rely on.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

/// What lies under these paths is only ever handed out, so it may gain fields.
const HANDED_OUT: [&str; 2] = ["reversi_app::Screen", "reversi_app::screen::"];

/// Kotlin and Swift call this library, and they use the names of parameters.
const BINDINGS: &str = "reversi_core::";

/// Traits that rustdoc lists but stable Rust cannot name.
const UNNAMEABLE: [&str; 3] = ["Freeze", "UnsafeUnpin", "StructuralPartialEq"];

/// Each fact's subject, such as a function, and its shape, such as the signature.
#[derive(Default)]
pub struct Api(BTreeMap<String, Value>);

impl Api {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds the facts in rustdoc's JSON for one library.
    pub fn add_library(&mut self, json: &str) -> Result<()> {
        let library: Value = serde_json::from_str(json)?;
        let before = self.len();
        let mut reader = Reader {
            index: &library["index"],
            facts: &mut self.0,
        };
        let root = reader.item(&library["root"])?;
        reader.add(name(root), root)?;
        ensure!(self.len() > before + 1, "it lists nothing public");
        Ok(())
    }

    /// The facts that do not hold in `later`. Whatever that adds is allowed.
    pub fn broken_by(&self, later: &Self) -> Vec<String> {
        let broken = |(subject, shape)| match later.0.get(subject) {
            None => Some(format!("gone: {subject}")),
            Some(now) => (now != shape).then(|| format!("changed: {subject}")),
        };
        self.0.iter().filter_map(broken).collect()
    }
}

struct Reader<'a> {
    index: &'a Value,
    facts: &'a mut BTreeMap<String, Value>,
}

impl<'a> Reader<'a> {
    fn item(&self, id: &Value) -> Result<&'a Value> {
        let item = self.index.get(id.to_string());
        item.with_context(|| format!("item {id} is missing"))
    }

    fn items(&self, ids: &Value) -> Result<Vec<&'a Value>> {
        let ids = ids.as_array().context("a list of items is missing")?;
        // A tuple has null in place of a private field.
        let public = ids.iter().filter(|id| !id.is_null());
        public.map(|id| self.item(id)).collect()
    }

    fn fact(&mut self, subject: impl Into<String>, shape: &Value) {
        self.facts.insert(subject.into(), without_places(shape));
    }

    fn add_members(&mut self, path: &str, ids: &Value) -> Result<()> {
        for member in self.items(ids)? {
            match member["inner"].get("use") {
                Some(export) => self.add_export(path, export)?,
                None => self.add(&format!("{path}::{}", name(member)), member)?,
            }
        }
        Ok(())
    }

    fn add_export(&mut self, module: &str, export: &Value) -> Result<()> {
        let path = format!("{module}::{}", name(export));
        match self.item(&export["id"]) {
            Ok(item) if export["is_glob"] == true => self.add(module, item),
            Ok(item) => self.add(&path, item),
            // Another library's item, which has its facts there.
            Err(_) => {
                self.fact(path, &json!({"path": export["source"]}));
                Ok(())
            }
        }
    }

    fn add(&mut self, path: &str, item: &Value) -> Result<()> {
        let inner = item["inner"].as_object().and_then(|it| it.iter().next());
        let (kind, inner) = inner.with_context(|| format!("{path} has no kind"))?;
        let mut shape = json!([kind, inner["generics"]]);
        match kind.as_str() {
            "module" => self.add_members(path, &inner["items"])?,
            "struct" => {
                self.add_fields(path, item, &inner["kind"])?;
                self.add_implementations(path, &inner["impls"])?;
            }
            "enum" => {
                self.add_members(path, &inner["variants"])?;
                self.add_implementations(path, &inner["impls"])?;
                if !is_non_exhaustive(item) {
                    self.fact(
                        format!("{path} can be matched without a wildcard"),
                        &json!(0),
                    );
                }
            }
            "variant" => self.add_fields(path, item, &inner["kind"])?,
            "function" => shape = self.signature(path, inner)?,
            "struct_field" => shape = inner.clone(),
            "constant" | "assoc_const" | "static" | "type_alias" | "assoc_type" => {
                shape = json!([kind, inner["generics"], inner["type"]]);
            }
            "trait" => {
                self.add_members(path, &inner["items"])?;
                let members = self.items(&inner["items"])?.into_iter();
                let required = members.filter(|it| it["inner"]["function"]["has_body"] != true);
                let required: Vec<_> = required.map(name).collect();
                shape = json!([kind, inner["generics"], inner["bounds"], required]);
            }
            "macro" => {}
            _ => bail!("{path} is of the unknown kind {kind}"),
        }
        self.fact(path, &shape);
        Ok(())
    }

    fn signature(&mut self, path: &str, function: &Value) -> Result<Value> {
        let (header, signature) = (&function["header"], &function["sig"]);
        if header["is_const"] == true {
            self.fact(format!("{path} is const"), &json!(0));
        }
        let inputs = signature["inputs"].as_array();
        let inputs = inputs.with_context(|| format!("{path} has no parameters listed"))?;
        let is_named = |input: &Value| path.starts_with(BINDINGS) || input[0] == "self";
        let inputs = inputs
            .iter()
            .map(|it| if is_named(it) { it } else { &it[1] });
        Ok(json!([
            Vec::from_iter(inputs),
            signature["output"],
            function["generics"],
            header["is_unsafe"],
            header["is_async"]
        ]))
    }

    /// Adds each public field, and the whole list where a caller can build or take apart the value.
    fn add_fields(&mut self, path: &str, item: &Value, kind: &Value) -> Result<()> {
        let named = kind.get("plain").or(kind.get("struct"));
        let none = json!([]);
        let ids = named.map(|it| &it["fields"]).or(kind.get("tuple"));
        let ids = ids.unwrap_or(&none);
        self.add_members(path, ids)?;
        let fields = self.items(ids)?;
        let has_private = named.is_some_and(|it| it["has_stripped_fields"] == true)
            || ids.as_array().is_some_and(|ids| ids.len() > fields.len());
        let is_handed_out = HANDED_OUT.iter().any(|prefix| path.starts_with(prefix));
        if !(has_private || is_non_exhaustive(item) || is_handed_out && named.is_some()) {
            let names: Vec<_> = fields.into_iter().map(name).collect();
            self.fact(
                format!("{path} can be built from its fields"),
                &json!(names),
            );
        }
        Ok(())
    }

    fn add_implementations(&mut self, path: &str, ids: &Value) -> Result<()> {
        for item in self.items(ids)? {
            let block = &item["inner"]["impl"];
            if block["trait"].is_null() {
                self.add_members(path, &block["items"])?;
            } else if block["blanket_impl"].is_null() && block["is_negative"] != true {
                let implemented = without_places(&block["trait"]);
                if UNNAMEABLE.iter().any(|it| implemented["path"] == *it) {
                    continue;
                }
                let members = self.items(&block["items"])?.into_iter();
                let types = members.filter_map(|it| it["inner"].get("assoc_type"));
                let owner = without_places(&block["for"]);
                self.fact(
                    format!("{path}: {} for {}", words(&implemented), words(&owner)),
                    &json!(Vec::from_iter(types)),
                );
            }
        }
        Ok(())
    }
}

fn name(item: &Value) -> &str {
    item["name"].as_str().unwrap_or_default()
}

fn is_non_exhaustive(item: &Value) -> bool {
    item["attrs"].to_string().contains("non_exhaustive")
}

/// A shape without its items' numbers and modules, which change when code only moves.
fn without_places(shape: &Value) -> Value {
    let entry = |(key, value): (&String, &Value)| match (key.as_str(), value.as_str()) {
        ("id", _) => None,
        ("path", Some(path)) => Some((key.clone(), json!(path.rsplit("::").next()))),
        _ => Some((key.clone(), without_places(value))),
    };
    match shape {
        Value::Array(values) => values.iter().map(without_places).collect(),
        Value::Object(map) => Value::Object(map.iter().filter_map(entry).collect()),
        plain => plain.clone(),
    }
}

/// The names in a type, outermost first, for a person to recognise it by.
fn words(shape: &Value) -> String {
    let parts: Vec<&Value> = match shape {
        Value::String(word) => return word.clone(),
        Value::Array(values) => values.iter().collect(),
        Value::Object(map) if map.contains_key("path") => vec![&shape["path"], &shape["args"]],
        Value::Object(map) if map.contains_key("borrowed_ref") => {
            return format!("&{}", words(&shape["borrowed_ref"]));
        }
        Value::Object(map) => map.values().collect(),
        _ => Vec::new(),
    };
    let parts = parts.into_iter().map(words).filter(|it| !it.is_empty());
    Vec::from_iter(parts).join(" ")
}

#[cfg(test)]
mod tests;
