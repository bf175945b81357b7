dependencyResolutionManagement {
    repositories { mavenCentral() }
}

rootProject.name = "check-sdk"
