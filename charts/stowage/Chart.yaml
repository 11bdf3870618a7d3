apiVersion: v2
name: stowage
description: Stowage's batch scheduler, descheduler and scheduler extenders
type: application
version: 0.1.0
appVersion: 0.1.0
