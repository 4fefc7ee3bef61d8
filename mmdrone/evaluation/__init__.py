"""One scorer for each protocol. Only `metric` needs torch."""
