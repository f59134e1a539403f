mod documents;
mod grids;
mod lists;
mod printed;
mod reading;
mod unruly;
