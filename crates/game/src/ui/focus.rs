//! Where the player is on a page, and where each direction leads from there.

use gambade_hmi::MenuAction;

use super::{Control, ControlId, ControlKind, Page, Row};

/// How many rows of a long page the keys for tabs move by.
const LEAP: usize = 10;

/// An id that is not on the page means its first control.
#[derive(Debug, Clone, Default)]
pub struct Focus(pub ControlId);

impl Focus {
    pub fn on<'a>(&self, page: &'a Page) -> Option<&'a Control> {
        page.controls().find(|control| control.id == self.0).or_else(|| page.controls().next())
    }

    pub fn step(&mut self, page: &Page, action: MenuAction) {
        if let Some(next) = self.on(page).and_then(|control| neighbour(page, &control.id, action)) {
            self.0 = next.id.clone();
        }
    }
}

fn neighbour<'a>(page: &'a Page, id: &ControlId, action: MenuAction) -> Option<&'a Control> {
    let rows: Vec<&Row> = page.all_rows().collect();
    let row = rows.iter().position(|row| row.has(id))?;
    let controls = &rows[row].controls;
    let column = controls.iter().position(|control| control.id == *id)?;
    let beside = |index: usize, count: usize, forward: bool| match forward {
        true => (index + 1 < count || page.wraps).then_some((index + 1) % count),
        false => (index > 0 || page.wraps).then_some((index + count - 1) % count),
    };
    match action {
        MenuAction::Left => controls.get(column.checked_sub(1)?),
        MenuAction::Right => controls.get(column + 1),
        MenuAction::Up | MenuAction::Down => {
            let next = &rows[beside(row, rows.len(), action == MenuAction::Down)?].controls;
            let column = if controls[column].kind == ControlKind::Tab { 0 } else { column };
            let current_tab =
                next.iter().find(|control| control.kind == ControlKind::Tab && control.is_checked);
            current_tab.or(next.get(column)).or(next.last())
        }
        MenuAction::Next | MenuAction::Previous => {
            let index = page.controls().position(|control| control.id == *id)?;
            page.controls().nth(beside(index, page.controls().count(), action == MenuAction::Next)?)
        }
        MenuAction::PreviousTab => rows[row.saturating_sub(LEAP)].controls.first(),
        MenuAction::NextTab => {
            let last = page.rows.iter().filter(|row| !row.controls.is_empty()).count().checked_sub(1)?;
            rows[last.min(row + LEAP)].controls.first()
        }
        _ => None,
    }
}
