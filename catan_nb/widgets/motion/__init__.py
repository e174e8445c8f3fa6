"""What has just happened, shown moving and heard. It knows no page."""
