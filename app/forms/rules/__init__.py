"""A form's rules, compiled once into a graph of cells that an evaluation keeps up to date."""
