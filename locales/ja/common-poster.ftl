poster-rpsls-title = 石・紙・ハサミ・トカゲ・スポック
poster-rpsls-pitch = 最大1,000人で一斉にじゃんけん。
