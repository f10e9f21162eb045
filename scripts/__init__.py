"""The steps of project.yml that are no part of the package."""
