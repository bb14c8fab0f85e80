"""How the bots judge a Silent Death battle. The odds that they use are the engine's own."""
