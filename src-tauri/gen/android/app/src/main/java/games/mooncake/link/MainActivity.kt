package games.mooncake.link

import android.graphics.Color
import android.os.Bundle
import android.view.View
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    val overNightSky = SystemBarStyle.dark(Color.TRANSPARENT)
    enableEdgeToEdge(overNightSky, overNightSky)
    super.onCreate(savedInstanceState)
    padByInsets(findViewById(android.R.id.content))
  }

  // Older WebViews report the safe area as 0. Consuming the insets keeps newer ones from padding twice.
  private fun padByInsets(content: View) {
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val edges = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
