"""Many battles without a window, and what they show: `plan`, then `outcome` for each, then `report`."""
