atlas-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
atlas-players-range = { $least } a { $most } jugadores
atlas-minutes = { $minutes } min
atlas-map = El mapa
atlas-change = Cambiar mapa
atlas-choose = Elige un mapa
atlas-shelf = Mapas de Conquest
atlas-pitch = Lucha por tu ciudad
atlas-pitch-note = Busca en la web una ciudad o un país junto con «distritos GeoJSON» y trae un archivo de 6 a 250 zonas.
atlas-yours = Tus mapas
atlas-bundled = Incluidos
atlas-import = Importar un archivo GeoJSON
atlas-importing = Dibujando tu mapa…
atlas-merge-shapes = Unirlas
atlas-your-name = Tu nombre
atlas-your-name-hint = Tu nombre, para guardarlo
atlas-keep = Guardar
atlas-page-title = { $map } · un mapa para Conquest
atlas-page = Un mapa para Conquest
atlas-territories = { $count ->
    [one] { $count } territorio
   *[other] { $count } territorios
}
atlas-territories-by = { $count ->
    [one] { $count } territorio, por { $owner }
   *[other] { $count } territorios, por { $owner }
}
atlas-newest = Ver la última versión
atlas-play-bots = Jugar contra bots
atlas-open-room = Abrir una sala
atlas-edit = Retocar
atlas-edit-copy = Editar una copia
atlas-download = Descargar
atlas-link-note = Cualquiera con este enlace puede jugarlo
atlas-link = Enlace a este mapa
atlas-report = Denunciar este mapa
atlas-reported = Denunciado
atlas-delete = Eliminar este mapa
atlas-delete-question = ¿Eliminar este mapa?
atlas-delete-consequence = Desaparece de tus mapas, con todas sus versiones. Las partidas que lo usan continúan.
atlas-delete-yes = Sí, eliminar
atlas-editor = Retocar un mapa
atlas-loading = Cargando…
atlas-back = Atrás
atlas-discard-question = ¿Descartar tus cambios?
atlas-discard-consequence = El mapa queda como estaba.
atlas-discard-yes = Sí, descartar
atlas-undo = Deshacer
atlas-save = Guardar
atlas-save-copy = Guardar copia
atlas-changes = Cambios
atlas-unplayable = Aún no se puede jugar.
atlas-playable = { $regions ->
    [one] Se puede jugar: { $territories } territorios en { $regions } región.
   *[other] Se puede jugar: { $territories } territorios en { $regions } regiones.
}
atlas-zoom-out = Alejar
atlas-zoom-in = Acercar
atlas-tap = Toca un territorio para cambiarlo.
atlas-by-name = O elige por nombre…
atlas-map-name = Nombre del mapa
atlas-territory = Territorio
atlas-belongs-to = Pertenece a
atlas-add-region = Una región nueva
atlas-new-region = Nueva región
atlas-region-name = Nombre de la región
atlas-bonus = Bono
atlas-bonus-less = Bono: restar uno
atlas-bonus-more = Bono: sumar uno
atlas-route = Ruta
atlas-merge = Unir
atlas-make-sea = A mar
atlas-make-land = A tierra
atlas-leave-out = Quitar
atlas-done = Listo
atlas-tap-route = Toca el otro extremo para añadir o cortar una ruta.
atlas-tap-merge = Toca el vecino que va a absorber.
atlas-cancel = Cancelar
atlas-not-neighbours = Solo se pueden unir territorios vecinos.
atlas-touching = Estos dos se tocan, así que siempre son vecinos.
