contest-conquest = Conquest
contest-conquest-pitch = أربعة على كل طاولة
contest-duel = مبارزة سريعة
contest-duel-pitch = اثنان على خريطة صغيرة
contest-teams = فرق
contest-teams-pitch = اثنان ضد اثنين
contest-rpsls = RPSLS
contest-rpsls-pitch = مبارزات حتى ثلاثة انتصارات
