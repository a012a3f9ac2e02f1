"""From files to a form's items and sections."""
