bot-unknown = Nincs „{ $name }” nevű robot. A robotok: { $known }.
bot-not-to-move = Egy robottól lépést kértek, pedig nem ez a hely következik.
