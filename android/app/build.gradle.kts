import com.android.build.api.variant.HostTestBuilder
import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import java.util.Properties
import javax.inject.Inject

plugins {
    // Since version 9 the Android plugin compiles Kotlin itself, and refuses the kotlin-android plugin.
    alias(libs.plugins.android.application)
    alias(libs.plugins.kotlin.compose)
}

val repository: File = rootDir.parentFile
val allAbis: List<String> = listOf("arm64-v8a", "armeabi-v7a", "x86_64")

// -PreversiAbi makes an APK for one ABI; the plugin's own splits would break the bundle, whose resources are shrunk.
// Android Studio lists the ABIs of the phone that it is about to run on, the best first.
val abis: List<String> =
    (option("reversiAbi") ?: option("android.injected.build.abi"))?.let { wanted: String ->
        listOf(wanted.split(',').firstOrNull(allAbis::contains) ?: error("The core is built for $allAbis, and not for $wanted."))
    } ?: allAbis
val oldestAndroid: Int = 26
val newestAndroid: Int = 36

val languages: File = file("src/main/res/xml/locales.xml")

/** AndroidX files its Chinese by country, and Android matches that to the script. */
fun resourceLocales(tag: String): List<String> =
    when (tag) {
        "zh-Hans" -> listOf("zh-rCN")
        "zh-Hant" -> listOf("zh-rTW", "zh-rHK")
        else -> listOf(tag.substringBefore('-'), tag.replace("-", "-r"))
    }

fun setting(name: String): String? = providers.environmentVariable(name).orNull?.ifEmpty { null }

fun option(name: String): String? = providers.gradleProperty(name).orNull

android {
    namespace = "app.reversi"
    compileSdk = 36
    // From 28, the NDK aligns libraries for 16 KB pages by default.
    ndkVersion = "29.0.14206865"
    // The plugin installs a missing NDK only for a project that has a native build.
    if (option("android.injected.invoked.from.ide") == "true") externalNativeBuild.cmake.path = file("CMakeLists.txt")
    testBuildType = option("reversiTestBuildType") ?: "debug"

    defaultConfig {
        applicationId = "app.reversi"
        minSdk = oldestAndroid
        targetSdk = newestAndroid
        // F-Droid reads these two as text. A test in tools/xtask holds them to Cargo.toml.
        versionName = "0.1.0"
        versionCode = 1000
        testInstrumentationRunner = "androidx.test.runner.AndroidJUnitRunner"
        // JNA brings more ABIs than these, and on those the app would install and then find no core.
        // Lint cannot see that x86_64 is in the list.
        //noinspection ChromeOsAbiSupport
        ndk { abiFilters += abis }
    }

    setting("REVERSI_KEYSTORE")?.let { keystore: String ->
        signingConfigs.create("release") {
            storeFile = repository.resolve(keystore)
            storePassword = setting("REVERSI_KEYSTORE_PASSWORD")
            keyAlias = setting("REVERSI_KEY_ALIAS")
            keyPassword = setting("REVERSI_KEY_PASSWORD") ?: storePassword
        }
    }

    buildTypes {
        getByName("release") {
            isMinifyEnabled = true
            isShrinkResources = true
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "proguard-rules.pro")
            ndk.debugSymbolLevel = "SYMBOL_TABLE"
            // Without a key of your own, the debug key still makes an APK that installs.
            signingConfig = signingConfigs.findByName("release") ?: signingConfigs.getByName("debug")
        }
        // The release in all but the Rust library, which takes an NDK. It is for checks, and cannot be played.
        create("withoutCore") {
            initWith(getByName("release"))
            applicationIdSuffix = ".withoutcore"
            signingConfig = signingConfigs.getByName("debug")
        }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    buildFeatures { compose = true }

    // Only Google can decrypt this list of libraries, so F-Droid refuses an APK that has it.
    dependenciesInfo.includeInApk = false

    // AndroidX has strings of its own in dozens of languages. These are the ones that the core speaks.
    androidResources.localeFilters +=
        Regex("""android:name="([\w-]+)"""").findAll(languages.readText()).flatMap { resourceLocales(it.groupValues[1]) }

    // The player can choose any of the app's languages without Google Play having to fetch it.
    bundle.language.enableSplit = false

    lint {
        warningsAsErrors = true
        // The bindings are generated, and can call what the oldest Android lacks like any other code.
        checkGeneratedSources = true
        ignoreTestSources = true
        // Lint asks other hosts unless Gradle is offline, so it runs only by name and not inside each release build.
        checkReleaseBuilds = false
        // A new release of something else must not fail a commit that passed.
        disable += setOf("GradleDependency", "NewerVersionAvailable", "AndroidGradlePluginVersion", "OldTargetApi")
        textReport = true
    }

    testOptions.unitTests.isIncludeAndroidResources = true

    sourceSets.getByName("main").kotlin.directories += "../ui"
    sourceSets.getByName("debug").kotlin.directories += "../previews"
}

composeCompiler {
    stabilityConfigurationFiles.add(layout.projectDirectory.file("../compose-stability.conf"))
}

// Gradle fetches Robolectric's builds of Android, so that Robolectric needs no network of its own.
// They are versions of one module, and one configuration would keep only the later.
val robolectricAndroids: List<Configuration> =
    listOf(libs.robolectric.oldest, libs.robolectric.newest).map { configurations.detachedConfiguration(dependencies.create(it.get())) }

dependencies {
    implementation(platform(libs.compose.bom))
    implementation(libs.compose.foundation)
    implementation(libs.compose.animation)
    implementation(libs.compose.icons)
    implementation(libs.compose.material3)
    debugImplementation(libs.compose.preview)
    debugImplementation(libs.compose.tooling)
    implementation(libs.activity.compose)
    // Only the AAR holds JNA's own native library for each ABI.
    //noinspection UseTomlInstead
    implementation("net.java.dev.jna:jna:${libs.versions.jna.get()}@aar")

    testImplementation(libs.compose.ui.test)
    testImplementation(libs.compose.ui.test.accessibility)
    testImplementation(libs.test.espresso)
    testImplementation(libs.robolectric)
    testImplementation(libs.junit)
    // The jar holds JNA's native library for this computer.
    testRuntimeOnly(libs.jna)

    androidTestImplementation(platform(libs.compose.bom))
    androidTestImplementation(libs.compose.ui.test)
    androidTestImplementation(libs.test.espresso)
    androidTestImplementation(libs.test.runner)
}

/** Runs cargo commands in the repository, with `{out}` standing for the task's output folder. */
abstract class Cargo : DefaultTask() {
    @get:Input abstract val commands: ListProperty<List<String>>

    @get:Input abstract val variables: MapProperty<String, String>

    /** What the output folder must hold afterwards. */
    @get:Input abstract val products: ListProperty<String>

    @get:Internal abstract val workspace: DirectoryProperty

    @get:OutputDirectory abstract val output: DirectoryProperty

    @get:Inject abstract val processes: ExecOperations

    init {
        // Cargo knows what is out of date.
        outputs.upToDateWhen { false }
    }

    @TaskAction
    fun run() {
        val folder: File = output.get().asFile
        folder.deleteRecursively()
        folder.mkdirs()
        for (command: List<String> in commands.get()) {
            processes.exec {
                workingDir = workspace.get().asFile
                environment(variables.get())
                commandLine(listOf(cargo()) + command.map { it.replace("{out}", folder.path) })
            }
        }
        for (product: String in products.get()) check(folder.resolve(product).exists()) { "cargo wrote no $product to $folder" }
    }

    /** Android Studio, started from a desktop, does not have the shell's PATH. */
    private fun cargo(): String {
        val installed: List<File> = listOf("cargo", "cargo.exe").map { File(System.getProperty("user.home"), ".cargo/bin/$it") }
        return System.getenv("CARGO") ?: installed.firstOrNull { it.canExecute() }?.path ?: "cargo"
    }
}

val cargoTarget: File = repository.resolve(setting("CARGO_TARGET_DIR") ?: "target")
val hostLibrary: File = cargoTarget.resolve("debug").resolve(System.mapLibraryName("reversi_core"))

// Release builds in every variant: an unoptimised search would make the computer both slow and weak.
val buildCore: TaskProvider<Cargo> =
    tasks.register<Cargo>("buildCore") {
        description = "Compiles the Rust library for every ABI."
        workspace.set(repository)
        variables.put("ANDROID_NDK_HOME", androidComponents.sdkComponents.ndkDirectory.map { it.asFile.path })
        val ndk: List<String> = listOf("ndk", "--platform", "$oldestAndroid", "-o", "{out}") + abis.flatMap { listOf("-t", it) }
        commands.add(listOf("xtask", "android-tools"))
        commands.add(ndk + listOf("build", "--locked", "--release", "-p", "reversi-bindings"))
        products.addAll(abis.map { "$it/libreversi_core.so" })
    }

// From the library for this computer, which the tests load too, and which takes no NDK.
val generateBindings: TaskProvider<Cargo> =
    tasks.register<Cargo>("generateBindings") {
        description = "Generates the Kotlin bindings."
        workspace.set(repository)
        val generate: List<String> =
            listOf(
                "generate",
                "--library",
                hostLibrary.path,
                "--language",
                "kotlin",
                "--no-format",
                "--metadata-no-deps",
                "--out-dir",
                "{out}",
            )
        commands.add(listOf("build", "--locked", "-p", "reversi-bindings"))
        commands.add(listOf("run", "--locked", "-p", "reversi-bindgen", "--") + generate)
        products.addAll("app/reversi/core", "app/reversi/screen")
    }

androidComponents {
    // Testing the variant that is packaged saves compiling the Kotlin twice.
    beforeVariants { variant -> variant.hostTests.getValue(HostTestBuilder.UNIT_TEST_TYPE).enable = true }
    onVariants { variant ->
        if (variant.name != "withoutCore") checkNotNull(variant.sources.jniLibs).addGeneratedSourceDirectory(buildCore, Cargo::output)
        checkNotNull(variant.sources.kotlin).addGeneratedSourceDirectory(generateBindings, Cargo::output)
    }
}

tasks.named { it == "packageRelease" || it == "signReleaseBundle" }.configureEach {
    if (setting("REVERSI_KEYSTORE") == null) {
        doFirst { logger.warn("warning: REVERSI_KEYSTORE is not set, so $name signs with the debug key, which Google Play refuses.") }
    }
}

tasks.register("fetchLint") {
    description = "Downloads lint and the checks that libraries bring, so that it can then run with --offline."
    // Lint's major version is the plugin's plus 23.
    val version: String = androidComponents.pluginVersion.run { "${major + 23}.$minor.$micro" }
    val lint: FileCollection =
        configurations.detachedConfiguration(
            project.dependencies.create("com.android.tools.lint:lint-gradle:$version"),
        )
    val libraries: List<FileCollection> = listOf("releaseLintChecksClasspath", "releaseRuntimeClasspath").map(configurations::getByName)
    doLast { for (download: FileCollection in libraries + listOf(lint)) check(download.files.isNotEmpty()) }
}

// Each Android needs a process of its own: it loads the bindings anew, and the core keeps only the last loader's callbacks.
for (variant: String in listOf("Debug", "Release", "WithoutCore")) {
    tasks.register<Test>("test${variant}OnOldestAndroid") {
        description = "Runs the activity's tests on the oldest Android; test${variant}UnitTest runs them on the newest."
        val newest: Test = tasks.named<Test>("test${variant}UnitTest").get()
        testClassesDirs = newest.testClassesDirs
        classpath = newest.classpath
        inputs.files(tasks.named("package${variant}UnitTestForUnitTest"))
    }
}

// Lint fails on a second Kotlin script, and would find one that lay beside this file or was named by a plain string.
apply(from = rootProject.file("gradle/shrunk.gradle.kts"))

tasks.withType<Test>().configureEach {
    // Android 16 needs Java 21 or later.
    option("reversiTestJava")?.let { executable = it }
    maxHeapSize = "3g"
    jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m", "--enable-native-access=ALL-UNNAMED")
    val opened: List<String> = "java.lang java.util java.io java.net java.security java.text jdk.internal.access".split(' ')
    jvmArgs(opened.map { "--add-opens=java.base/$it=ALL-UNNAMED" })

    systemProperty("jna.library.path", hostLibrary.parent)
    inputs.file(hostLibrary)
    val android: Int = if (name.endsWith("OnOldestAndroid")) oldestAndroid else newestAndroid
    systemProperty("robolectric.enabledSdks", android)
    // Robolectric's real graphics abort under Compose on Android 8, for want of HardwareRenderer. There nothing is drawn.
    systemProperty("robolectric.graphicsMode", if (android == oldestAndroid) "LEGACY" else "NATIVE")
    val pictures: Provider<Directory> = layout.buildDirectory.dir("outputs/screenshots/api-$android")
    systemProperty("reversi.screenshots", pictures.get().asFile)
    if (name.startsWith("test")) outputs.dir(pictures)

    val androids: File = temporaryDir.resolve("androids.properties")
    systemProperty("robolectric.offline", true)
    systemProperty("robolectric-deps.properties", androids)
    doFirst {
        val jars: Properties = Properties()
        for (jar: Configuration in robolectricAndroids) {
            jars[jar.dependencies.single().run { "$group:$name:$version" }] = jar.singleFile.path
        }
        androids.parentFile.mkdirs()
        androids.outputStream().use { jars.store(it, null) }
    }
    testLogging {
        events("failed", "skipped")
        exceptionFormat = TestExceptionFormat.FULL
    }
    afterSuite(
        KotlinClosure2({ suite: TestDescriptor, result: TestResult ->
            if (suite.parent == null) logger.lifecycle("${result.successfulTestCount} passed, ${result.failedTestCount} failed")
        }),
    )
}
