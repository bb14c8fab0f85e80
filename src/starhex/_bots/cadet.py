from starhex._bots.bot import RandomBot


class Cadet(RandomBot): ...
