/* ring includes this for Apple targets, and needs nothing from it for a check. */
