shell-description = みんなのスマホでゲーム会。コードをスキャンして、ブラウザですぐ遊べます。
shell-too-old = ブラウザが古いため、Parlorを実行できません。更新するか、別の端末をお使いください。
shell-retrying = ページの一部を読み込めませんでした。再試行中…
shell-crashed = ページで問題が発生しました。ここをタップして再読み込みしてください。
shell-slow = まだ読み込み中です…
shell-offline = Parlorに接続できません
shell-offline-advice = インターネットか会場のWi-Fiにつながっているか、サーバーが動いているかを確認してください。ゲームは保存されています。
shell-offline-retry = 再試行
