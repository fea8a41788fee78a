### The names on the bundled maps. A name that several maps share is under the first of them.
### On the board a name has two lines of 14 letters, or of 7 in Chinese, Japanese or Korean.

## The World

place-the-world = The World
place-north-america = North America
place-south-america = South America
place-europe = Europe
place-africa = Africa
place-asia = Asia
place-oceania = Oceania
place-west-pacific = West Pacific
place-east-pacific = East Pacific
place-north-atlantic = North Atlantic
place-south-atlantic = South Atlantic
place-indian-ocean = Indian Ocean
place-lunar-west = Lunar West
place-lunar-east = Lunar East
place-lunar-south = Lunar South
place-alaska = Alaska
place-nunavut = Nunavut
place-greenland = Greenland
place-alberta = Alberta
place-ontario = Ontario
place-quebec = Quebec
place-rockies = Rockies
place-appalachia = Appalachia
place-mexico = Mexico
place-orinoco = Orinoco
place-andes = Andes
place-brazil = Brazil
place-patagonia = Patagonia
place-iceland = Iceland
place-scandinavia = Scandinavia
place-sarmatia = Sarmatia
place-britain = Britain
place-rhineland = Rhineland
place-iberia = Iberia
place-adriatic = Adriatic
place-sahara = Sahara
place-nile = Nile
place-congo = Congo
place-great-rift = Great Rift
place-kalahari = Kalahari
place-madagascar = Madagascar
place-siberia = Siberia
place-ural = Ural
place-china = China
place-steppe = Steppe
place-middle-east = Middle East
place-india = India
place-mekong = Mekong
# The river.
place-lena = Lena
place-baikal = Baikal
place-gobi = Gobi
place-japan = Japan
place-kamchatka = Kamchatka
place-sunda = Sunda
place-new-guinea = New Guinea
place-outback = Outback
place-coral-coast = Coral Coast
place-mariana = Mariana
place-ryukyu = Ryukyu
place-mendocino = Mendocino
place-hawaii = Hawaii
place-galapagos = Galapagos
place-rockall = Rockall
place-sargasso = Sargasso
place-demerara = Demerara
place-trindade = Trindade
# The island.
place-ascension = Ascension
place-chagos = Chagos
place-mascarene = Mascarene
place-wharton = Wharton
place-bay-of-dew = Bay of Dew
place-harpalus = Harpalus
place-sea-of-rains = Sea of Rains
place-ocean-of-storms = Ocean of Storms
place-aristoteles = Aristoteles
place-sea-of-serenity = Sea of Serenity
place-sea-of-crises = Sea of Crises
place-sea-of-nectar = Sea of Nectar
place-byrgius = Byrgius
place-sea-of-clouds = Sea of Clouds
place-schickard = Schickard
place-rhaeticus = Rhaeticus
# Rupes Recta, on the Moon.
place-straight-wall = Straight Wall
place-tycho = Tycho

## The Isles

# Britain and Ireland.
place-the-isles = The Isles
place-scotland = Scotland
place-ireland = Ireland
place-the-north = The North
place-the-west = The West
place-the-south = The South
# Of Scotland.
place-highlands = Highlands
place-grampian = Grampian
place-argyll = Argyll
place-lowlands = Lowlands
place-ulster = Ulster
place-connacht = Connacht
place-leinster = Leinster
place-munster = Munster
place-northumbria = Northumbria
place-lancashire = Lancashire
place-yorkshire = Yorkshire
place-gwynedd = Gwynedd
place-glamorgan = Glamorgan
place-mercia = Mercia
place-cornwall = Cornwall
place-lindsey = Lindsey
place-east-anglia = East Anglia
place-thames = Thames
place-wessex = Wessex
place-kent = Kent

## Europe

# The British Isles and Iceland.
place-isles = Isles
place-france = France
place-the-centre = The Centre
place-italy = Italy
place-the-balkans = The Balkans
place-the-east = The East
place-england = England
place-norway = Norway
place-lapland = Lapland
place-sweden = Sweden
place-finland = Finland
place-denmark = Denmark
place-portugal = Portugal
place-castile = Castile
place-aragon = Aragon
place-andalusia = Andalusia
place-brittany = Brittany
place-picardy = Picardy
place-aquitaine = Aquitaine
place-provence = Provence
place-low-countries = Low Countries
place-saxony = Saxony
place-bavaria = Bavaria
place-alps = Alps
place-bohemia = Bohemia
place-poland = Poland
place-lombardy = Lombardy
place-rome = Rome
place-sicily = Sicily
place-sardinia = Sardinia
place-danube = Danube
place-illyria = Illyria
place-morava = Morava
place-romania = Romania
place-bulgaria = Bulgaria
place-greece = Greece
place-anatolia = Anatolia
place-cappadocia = Cappadocia
place-baltics = Baltics
place-belarus = Belarus
place-volhynia = Volhynia
place-dnipro = Dnipro
place-karelia = Karelia
place-novgorod = Novgorod
place-moscow = Moscow
place-dvina = Dvina
# The river.
place-don = Don

## Spice Islands

place-spice-islands = Spice Islands
place-sumatra = Sumatra
# The island.
place-java = Java
place-borneo = Borneo
place-philippines = Philippines
place-celebes = Celebes
place-papua = Papua
place-western-seas = Western Seas
place-northern-seas = Northern Seas
place-eastern-seas = Eastern Seas
place-aceh = Aceh
place-minang = Minang
place-palembang = Palembang
place-malaya = Malaya
place-mataram = Mataram
place-sumbawa = Sumbawa
place-timor = Timor
place-sarawak = Sarawak
place-sabah = Sabah
place-kapuas = Kapuas
place-banjar = Banjar
place-kutai = Kutai
place-luzon = Luzon
place-visayas = Visayas
place-mindanao = Mindanao
place-palawan = Palawan
place-minahasa = Minahasa
place-makassar = Makassar
place-halmahera = Halmahera
place-seram = Seram
# The peninsula of New Guinea.
place-bird-s-head = Bird's Head
place-mamberamo = Mamberamo
place-merauke = Merauke
place-huon = Huon
place-malacca-strait = Malacca Strait
place-natuna-sea = Natuna Sea
place-java-sea = Java Sea
place-china-sea = China Sea
place-luzon-sea = Luzon Sea
place-sulu-sea = Sulu Sea
place-celebes-sea = Celebes Sea
place-philippine-sea = Philippine Sea
place-flores-sea = Flores Sea
place-molucca-sea = Molucca Sea
place-banda-sea = Banda Sea
place-arafura-sea = Arafura Sea
place-caroline-sea = Caroline Sea

## United States

place-united-states = United States
# The states along that coast.
place-pacific = Pacific
place-southwest = Southwest
place-plains = Plains
place-great-lakes = Great Lakes
# The lands along that coast.
place-atlantic = Atlantic
# The state.
place-washington = Washington
place-oregon = Oregon
place-shasta = Shasta
place-california = California
place-nevada = Nevada
place-idaho = Idaho
place-montana = Montana
place-wyoming = Wyoming
place-utah = Utah
place-colorado = Colorado
place-arizona = Arizona
place-new-mexico = New Mexico
place-pecos = Pecos
place-texas = Texas
place-oklahoma = Oklahoma
place-north-dakota = North Dakota
place-south-dakota = South Dakota
place-nebraska = Nebraska
place-kansas = Kansas
place-iowa = Iowa
place-missouri = Missouri
place-minnesota = Minnesota
place-wisconsin = Wisconsin
place-michigan = Michigan
place-illinois = Illinois
place-indiana = Indiana
place-ohio = Ohio
place-arkansas = Arkansas
place-louisiana = Louisiana
place-mississippi = Mississippi
place-alabama = Alabama
place-tennessee = Tennessee
place-kentucky = Kentucky
# The American state.
place-georgia = Georgia
place-florida = Florida
place-carolinas = Carolinas
place-virginias = Virginias
place-pennsylvania = Pennsylvania
place-new-york = New York
place-new-england = New England

## Latin America

place-latin-america = Latin America
place-caribbean = Caribbean
place-amazon = Amazon
# South America’s Southern Cone.
place-the-cone = The Cone
place-sonora = Sonora
place-coahuila = Coahuila
place-an-huac = Anáhuac
place-yucat-n = Yucatán
# Central America.
place-isthmus = Isthmus
place-cuba = Cuba
place-hispaniola = Hispaniola
place-venezuela = Venezuela
place-colombia = Colombia
place-guianas = Guianas
place-ecuador = Ecuador
place-loreto = Loreto
place-cusco = Cusco
place-bolivia = Bolivia
place-atacama = Atacama
place-rio-negro = Rio Negro
# The Brazilian state.
place-acre = Acre
place-par- = Pará
place-mato-grosso = Mato Grosso
place-maranh-o = Maranhão
place-cear- = Ceará
place-bahia = Bahia
place-goi-s = Goiás
# Minas Gerais.
place-minas = Minas
place-paran- = Paraná
place-paraguay = Paraguay
place-chaco = Chaco
# The lands of the River Plate.
place-plata = Plata
place-cuyo = Cuyo
place-araucania = Araucania

## The Old World

place-the-old-world = The Old World
# Borderlands, in eastern Europe.
place-the-marches = The Marches
place-the-steppe = The Steppe
place-the-far-east = The Far East
place-the-levant = The Levant
place-persia = Persia
# Of inner Asia.
place-the-highlands = The Highlands
place-cathay = Cathay
# The East Indies.
place-the-indies = The Indies
place-barbary = Barbary
place-guinea = Guinea
place-the-nile = The Nile
place-the-congo = The Congo
place-the-cape = The Cape
place-gaul = Gaul
place-germania = Germania
place-carpathia = Carpathia
place-hellas = Hellas
place-muscovy = Muscovy
place-volga = Volga
place-caucasus = Caucasus
place-aral = Aral
place-saryarka = Saryarka
place-pechora = Pechora
# The river.
place-ob = Ob
place-yamal = Yamal
place-taimyr = Taimyr
place-yenisei = Yenisei
place-tunguska = Tunguska
place-altai = Altai
place-verkhoyansk = Verkhoyansk
place-kolyma = Kolyma
place-amur = Amur
place-okhotsk = Okhotsk
place-syria = Syria
place-mesopotamia = Mesopotamia
place-hejaz = Hejaz
place-nejd = Nejd
place-yemen = Yemen
place-oman = Oman
place-fars = Fars
place-khorasan = Khorasan
place-sogdia = Sogdia
place-kabul = Kabul
place-makran = Makran
place-indus = Indus
place-ganges = Ganges
place-bengal = Bengal
place-deccan = Deccan
place-malabar = Malabar
place-tarim = Tarim
place-dzungaria = Dzungaria
place-tibet = Tibet
place-kokonor = Kokonor
place-mongolia = Mongolia
place-sichuan = Sichuan
place-shaanxi = Shaanxi
place-shandong = Shandong
place-jiangnan = Jiangnan
# Guangdong.
place-canton = Canton
place-manchuria = Manchuria
place-korea = Korea
place-burma = Burma
place-siam = Siam
place-annam = Annam
place-morocco = Morocco
place-numidia = Numidia
place-tripoli = Tripoli
place-cyrenaica = Cyrenaica
place-egypt = Egypt
place-hoggar = Hoggar
place-mauritania = Mauritania
place-senegal = Senegal
place-mali = Mali
place-ashanti = Ashanti
place-hausa = Hausa
place-a-r = Aïr
place-chad = Chad
place-darfur = Darfur
place-nubia = Nubia
place-sudd = Sudd
place-abyssinia = Abyssinia
place-somalia = Somalia
place-cameroon = Cameroon
place-ubangi = Ubangi
# The old kingdom.
place-kongo = Kongo
place-katanga = Katanga
place-nyanza = Nyanza
place-swahili-coast = Swahili Coast
place-angola = Angola
place-zambezi = Zambezi
place-mozambique = Mozambique
# In South Africa.
place-natal = Natal
place-good-hope = Good Hope
