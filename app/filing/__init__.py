"""One filing's commands, events and views. Time is passed in, and nothing here does I/O."""
