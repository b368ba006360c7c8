//! The named actions that menus answer.

crate::actions! {
    /// What a press means in a menu.
    #[non_exhaustive]
    pub enum MenuAction {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Next = "next",
        Previous = "previous",
        Confirm = "confirm",
        Back = "back",
        PreviousTab = "previousTab",
        NextTab = "nextTab",
        Clear = "clear",
    }
}
