"""What stands before and over the modes: the title, the bestiary, and photographs of every screen."""
