"""A year's school: simulated pupils with a year of answers, games and sessions behind them."""
