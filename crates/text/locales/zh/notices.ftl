notice-loading = Nonet正在加载。如果一直停在这里，请检查网络，并确认浏览器允许运行JavaScript和WebAssembly。
notice-old-browser = 此浏览器版本太旧，无法显示Nonet的盘面。请更新浏览器。你的已存对局不受影响。
notice-no-wasm = 此浏览器无法运行Nonet，因为Nonet需要支持SIMD的WebAssembly。请更新浏览器，或对本网站关闭锁定模式等限制。你的已存对局不受影响。
notice-widget-link = 在Nonet中玩这道数独
notice-widget-failed = 未能在这里启动：请检查网络，并确认浏览器支持带SIMD的WebAssembly。
