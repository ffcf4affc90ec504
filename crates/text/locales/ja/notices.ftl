notice-loading = Nonetを読み込んでいます。この表示が消えないときは、接続と、ブラウザでJavaScriptとWebAssemblyが有効になっているかを確認してください。
notice-old-browser = このブラウザは古いため、Nonetの盤面を表示できません。ブラウザを更新してください。保存したゲームはそのまま残っています。
notice-no-wasm = このブラウザではNonetを実行できません。SIMD対応のWebAssemblyが必要です。ブラウザを更新するか、このサイトでロックダウンモードなどの制限をオフにしてください。保存したゲームはそのまま残っています。
notice-widget-link = このナンプレをNonetで解く
notice-widget-failed = ここでは起動できませんでした。接続と、ブラウザがSIMD対応のWebAssemblyを使えるかを確認してください。
