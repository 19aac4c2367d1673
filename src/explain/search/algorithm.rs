//! The searches that Why can step through.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Algorithm {
    Depth,
    Breadth,
    Dijkstra,
    AStar,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Depth, Self::Breadth, Self::Dijkstra, Self::AStar];

    pub fn key(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Breadth => "breadth",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
        }
    }
}
