package games.mikla.app

import android.content.pm.PackageManager
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Bundle
import android.view.View
import android.view.ViewGroup
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val ANDROID_17 = 37

// The page keeps a spare entry in its history while there is anything to step out of (back.rs).
private const val STEP_BACK = "history.state === 'spare' && (history.back(), true)"

// Why the last web view ended. It outlives the activity, for the next page to report.
@Volatile private var crash: String? = null

class MainActivity : TauriActivity() {
    private var hasAsked = false
    private val multicast by lazy {
        applicationContext.getSystemService(WifiManager::class.java)
            ?.createMulticastLock("mikla")
            ?.apply { setReferenceCounted(false) }
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        // Many web views know nothing of the bars, the notch or the keyboard, so the page is kept
        // clear of them here.
        val covered =
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { page, all ->
            val insets = all.getInsets(covered)
            page.setPadding(insets.left, insets.top, insets.right, insets.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    override fun onWebViewCreate(webView: WebView) {
        webView.addJavascriptInterface(this, "MiklaActivity")
        // Tauri goes by canGoBack(), which overlooks an entry that no touch came before. Without
        // this, Back would leave the app from such a dialog.
        onBackPressedDispatcher.addCallback(this) {
            webView.evaluateJavascript(STEP_BACK) { stepped ->
                if (stepped != "true") moveTaskToBack(true)
            }
        }
    }

    // The web view's client calls it (.cargo/config.toml). A view without its renderer cannot be used
    // again, and wry gives a new one to an activity that is made again.
    fun onRendererGone(webView: WebView, didCrash: Boolean): Boolean {
        crash = if (didCrash) "the renderer crashed" else "the system ended the renderer"
        (webView.parent as? ViewGroup)?.removeView(webView)
        webView.destroy()
        recreate()
        return true
    }

    @JavascriptInterface
    fun takeCrash(): String? = crash.also { crash = null }

    // Wi-Fi drops the packets of discovery unless this lock is held.
    @JavascriptInterface
    fun allowMulticast(isOn: Boolean) {
        if (isOn) askForLocalNetwork()
        if (isOn) multicast?.acquire() else multicast?.release()
    }

    @JavascriptInterface
    fun askForLocalNetwork() =
        runOnUiThread {
            val isGranted = checkSelfPermission(LOCAL_NETWORK) == PackageManager.PERMISSION_GRANTED
            if (Build.VERSION.SDK_INT >= ANDROID_17 && !isGranted && !hasAsked) {
                hasAsked = true
                requestPermissions(arrayOf(LOCAL_NETWORK), 0)
            }
        }
}
