"""What joins the features: the routes, the top bar and the home page."""
