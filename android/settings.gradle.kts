// REVERSI_MAVEN_CENTRAL_ONLY is for networks whose one Maven mirror also serves Google's artifacts.
pluginManagement {
    repositories {
        if (System.getenv("REVERSI_MAVEN_CENTRAL_ONLY").isNullOrEmpty()) google()
        mavenCentral()
    }
}

dependencyResolutionManagement {
    repositories {
        if (System.getenv("REVERSI_MAVEN_CENTRAL_ONLY").isNullOrEmpty()) google()
        mavenCentral()
    }
}

rootProject.name = "reversi"
include(":app")
