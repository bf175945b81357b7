package app.reversi.android

import android.content.ContentProvider
import android.content.ContentValues
import android.database.MatrixCursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import org.robolectric.Robolectric
import java.io.File

/** Another app's documents. */
class OtherApp : ContentProvider() {
    var modes = setOf("r", "w", "wt", "rwt")

    fun file(document: Uri): File = context!!.noBackupFilesDir.resolve(document.lastPathSegment!!)

    fun document(
        name: String,
        text: String? = null,
    ): Uri = Uri.parse("content://$AUTHORITY/$name").also { if (text != null) file(it).writeText(text) }

    override fun openFile(
        uri: Uri,
        mode: String,
    ): ParcelFileDescriptor {
        require(mode in modes) { "Unsupported mode: $mode" }
        return ParcelFileDescriptor.open(file(uri), ParcelFileDescriptor.parseMode(mode))
    }

    override fun query(
        uri: Uri,
        projection: Array<String>?,
        selection: String?,
        arguments: Array<String>?,
        order: String?,
    ) = MatrixCursor(arrayOf(OpenableColumns.DISPLAY_NAME)).apply { addRow(listOf(uri.lastPathSegment)) }

    override fun onCreate() = true

    override fun getType(uri: Uri) = "application/octet-stream"

    override fun insert(
        uri: Uri,
        values: ContentValues?,
    ) = null

    override fun delete(
        uri: Uri,
        selection: String?,
        arguments: Array<String>?,
    ) = 0

    override fun update(
        uri: Uri,
        values: ContentValues?,
        selection: String?,
        arguments: Array<String>?,
    ) = 0

    companion object {
        private const val AUTHORITY = "other.app"

        fun install(): OtherApp = Robolectric.setupContentProvider(OtherApp::class.java, AUTHORITY)
    }
}
