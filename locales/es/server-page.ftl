shell-description = Noche de juegos en cada teléfono. Escanea un código y juega en el navegador.
shell-too-old = Este navegador es demasiado antiguo para Parlor. Actualízalo o usa otro dispositivo.
shell-retrying = Parte de esta página no llegó. Reintentando…
shell-crashed = Algo falló en esta página. Toca aquí para volver a cargarla.
shell-slow = Aún cargando…
shell-offline = Sin conexión con Parlor
shell-offline-advice = Comprueba que tienes conexión, o que usas la red wifi de la fiesta, y que el servidor está en marcha. Tus partidas están guardadas.
shell-offline-retry = Reintentar
