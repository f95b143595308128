"""The story: a campaign of levels, each a plot of walks, talks and fights."""
