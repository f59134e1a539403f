//! For a front end whose grid comes cut into cells. `walls` names the walls, if not the usual ones.

use super::inventory::CellInventory;
use super::marks::{BLANK, Marks, blank_cell_hint, is_end};
use crate::error::{Error, Result};
use crate::setting::Setting;

fn marks(walls: Option<&str>) -> Result<Marks> {
    Marks::parse(walls).map_err(|error| error.in_value_of(Setting::Walls))
}

fn mark(cell: &str, marks: &Marks) -> Result<char> {
    match cell.trim() {
        "" if marks.are_named() => Ok(BLANK),
        "" => Err(Error::invalid("the cell is blank").hint(blank_cell_hint())),
        cell => marks.cell(cell),
    }
}

/// `#` for a wall, the letter of an end, or `.`.
pub fn draw_cell(cell: &str, walls: Option<&str>) -> Result<char> {
    let marks = marks(walls)?;
    Ok(match mark(cell, &marks)? {
        wall if marks.is_wall(wall) => '#',
        end if is_end(end) => end,
        _ => '.',
    })
}

/// Checks that a grid's different cells suit its walls. Returns whether 1 is only presumed a wall.
pub fn check_cells(cells: &[String], walls: Option<&str>) -> Result<bool> {
    let (marks, mut inventory) = (marks(walls)?, CellInventory::default());
    let row: Result<Vec<char>> = cells.iter().map(|cell| mark(cell, &marks)).collect();
    inventory.take(0, &row?);
    inventory.check(&marks)?;
    Ok(inventory.presumes_walls(&marks))
}
