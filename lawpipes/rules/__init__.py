"""What the rules of several legal systems share. Each system brings only its wording."""
