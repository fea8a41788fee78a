contest-conquest = Conquest
contest-conquest-pitch = 1テーブル4人
contest-duel = クイック対決
contest-duel-pitch = 小さなマップで1対1
contest-teams = チーム戦
contest-teams-pitch = 2対2
contest-rpsls = RPSLS
contest-rpsls-pitch = 1対1で3勝先取
