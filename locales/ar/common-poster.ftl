poster-rpsls-title = حجر ورقة مقص سحلية سبوك
poster-rpsls-pitch = حتى 1000 لاعب يرمون معًا.
