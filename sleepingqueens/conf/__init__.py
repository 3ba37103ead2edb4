"""What a host sets, and the folder that holds a site."""
