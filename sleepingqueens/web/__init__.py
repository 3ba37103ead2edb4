"""What every request, form and page goes through."""
