//! A record's variations and marks, as a flat list that is easy to store.

use crate::failure::Failure;
use crate::js;
use outflank_formats::{Judgement, Node, Record, Shape, stored};
use outflank_rules::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One position of the tree. In a list, it comes before those after it and its later alternatives.
#[derive(Deserialize, Serialize, Tsify)]
pub struct TreeNode {
    /// The moves from the start, such as `f5d6`.
    path: String,
    /// Empty on the main line, whose comments are in the details.
    comment: String,
    #[tsify(type = "'' | '!' | '?' | '!!' | '??' | '!?' | '?!'")]
    judgement: String,
    #[tsify(type = "[Square, 'circle' | 'cross' | 'square' | 'triangle'][]")]
    shapes: Vec<(String, String)>,
    #[tsify(type = "[Square, string][]")]
    labels: Vec<(String, String)>,
}

#[derive(Deserialize, Serialize, Tsify)]
pub struct Tree(Vec<TreeNode>);

fn add(node: &Node, path: String, nodes: &mut Vec<TreeNode>) {
    let pair = |square: &Square, text: &str| (square.to_string(), text.into());
    let marks = &node.marks;
    nodes.push(TreeNode {
        path: path.clone(),
        comment: node.comment().into(),
        judgement: marks.judgement.map_or("", Judgement::sign).into(),
        shapes: marks
            .shapes
            .iter()
            .map(|(at, it)| pair(at, it.name()))
            .collect(),
        labels: marks.labels.iter().map(|(at, it)| pair(at, it)).collect(),
    });
    for (square, next) in node.next() {
        add(next, format!("{path}{square}"), nodes);
    }
}

impl Tree {
    /// `None` if the record has neither variations nor marks.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        (*record.tree() != Node::default()).then(|| {
            let mut nodes = Vec::new();
            add(record.tree(), String::new(), &mut nodes);
            Self(nodes)
        })
    }

    pub(crate) fn plant(self, record: &mut Record) -> Result<(), Failure> {
        for node in self.0 {
            let path = stored::moves(&node.path)?;
            record
                .add_comment(&path, &node.comment)
                .map_err(stored::refusal)?;
            let marks = &mut record.node_mut(&path).map_err(stored::refusal)?.marks;
            marks.judgement = Judgement::signed(&node.judgement);
            for (square, name) in node.shapes {
                let shape = Shape::ALL.iter().find(|it| it.name() == name);
                marks
                    .shapes
                    .insert(js::square(&square)?, *shape.ok_or_else(Failure::bad_value)?);
            }
            for (square, label) in node.labels {
                marks.labels.insert(js::square(&square)?, label);
            }
        }
        Ok(())
    }
}
