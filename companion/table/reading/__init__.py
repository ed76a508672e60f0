"""From a log to the rows and views that people see."""
