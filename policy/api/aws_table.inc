// Made by scripts/aws/make_table.py from the service models of botocore 1.43.107
// (Copyright Amazon.com, Inc. or its affiliates, Apache License 2.0). Do not edit.
constexpr char kIndexText[] = R"(
:access-analyzer accessanalyzer
:account account
:account-access account-access
:acm acm
:acm-pca acm-pca
:aco-automation compute-optimizer-automation
:agent-registry agent-registry agent-registry-control
:aidevops devops-agent
:aiops aiops
:airflow mwaa
:airflow-serverless mwaa-serverless
:amplify amplify
:amplifybackend amplifybackend
:amplifyuibuilder amplifyuibuilder
:aoss opensearchserverless
:apigateway apigateway apigatewayv2
:app-integrations appintegrations
:appconfig appconfig appconfigdata
:appfabric appfabric
:appflow appflow
:application-autoscaling application-autoscaling
:application-cost-profiler applicationcostprofiler
:application-signals application-signals
:applicationinsights application-insights
:appmesh appmesh
:apprunner apprunner
:appstream appstream
:appsync appsync
:aps amp
:arc-region-switch arc-region-switch
:arc-zonal-shift arc-zonal-shift
:artifact artifact
:athena athena
:auditmanager auditmanager
:autoscaling autoscaling
:autoscaling-plans autoscaling-plans
:aws-marketplace marketplace-agreement marketplace-catalog marketplace-deployment marketplace-discovery marketplace-entitlement marketplace-reporting meteringmarketplace
:b2bi b2bi
:backup backup
:backup-gateway backup-gateway
:backup-search backupsearch
:batch batch
:bcm-dashboards bcm-dashboards
:bcm-data-exports bcm-data-exports
:bcm-pricing-calculator bcm-pricing-calculator
:bcm-recommended-actions bcm-recommended-actions
:bedrock bedrock bedrock-agent bedrock-agent-runtime bedrock-data-automation bedrock-data-automation-runtime bedrock-runtime
:bedrock-agentcore bedrock-agentcore bedrock-agentcore-control
:billing billing
:billingconductor billingconductor
:braket braket
:budgets budgets
:cases connectcases
:cassandra keyspaces keyspacesstreams
:ce ce
:chatbot chatbot
:chime chime chime-sdk-identity chime-sdk-media-pipelines chime-sdk-meetings chime-sdk-messaging chime-sdk-voice
:cleanrooms cleanrooms
:cleanrooms-ml cleanroomsml
:cloud9 cloud9
:clouddirectory clouddirectory
:cloudformation cloudcontrol cloudformation
:cloudfront cloudfront
:cloudfront-keyvaluestore cloudfront-keyvaluestore
:cloudhsm cloudhsm cloudhsmv2
:cloudsearch cloudsearch cloudsearchdomain
:cloudtrail cloudtrail
:cloudtrail-data cloudtrail-data
:cloudwatch cloudwatch cloudwatchomni
:codeartifact codeartifact
:codebuild codebuild
:codecatalyst codecatalyst
:codecommit codecommit
:codeconnections codeconnections
:codedeploy deploy
:codeguru-profiler codeguruprofiler
:codeguru-reviewer codeguru-reviewer
:codeguru-security codeguru-security
:codepipeline codepipeline
:codestar-connections codestar-connections
:codestar-notifications codestar-notifications
:cognito-identity cognito-identity
:cognito-idp cognito-idp
:cognito-sync cognito-sync
:comprehend comprehend
:comprehendmedical comprehendmedical
:compute-optimizer compute-optimizer
:config configservice
:connect connect connect-contact-lens
:connect-campaigns connectcampaigns connectcampaignsv2
:controlcatalog controlcatalog
:controltower controltower
:cost-optimization-hub cost-optimization-hub
:cur cur
:databrew databrew
:dataexchange dataexchange
:datapipeline datapipeline
:datasync datasync
:datazone datazone
:dax dax
:deadline deadline
:detective detective
:devicefarm devicefarm
:devops-guru devops-guru
:directconnect directconnect
:discovery discovery
:dlm dlm
:dms dms
:docdb-elastic docdb-elastic
:drs drs
:ds ds
:ds-data ds-data
:dsql dsql
:dynamodb dynamodb dynamodbstreams
:ebs ebs
:ec2 ec2
:ec2-instance-connect ec2-instance-connect
:ecr ecr
:ecr-public ecr-public
:ecs ecs
:eks eks
:eks-auth eks-auth
:elasticache elasticache
:elasticbeanstalk elasticbeanstalk
:elasticfilesystem efs
:elasticloadbalancing elb elbv2
:elasticmapreduce emr
:elemental-inference elementalinference
:emr-containers emr-containers
:emr-serverless emr-serverless
:end-user-messaging endusermessaging
:entityresolution entityresolution
:es es opensearch
:events eventbridgev2 events
:evs evs
:execute-api connectparticipant
:finspace finspace
:finspace-api finspace-data
:firehose firehose
:fis fis
:fms fms
:forecast forecast forecastquery
:frauddetector frauddetector
:freetier freetier
:fsx fsx
:gamelift gamelift
:gameliftstreams gameliftstreams
:geo location
:geo-maps geo-maps
:geo-places geo-places
:geo-routes geo-routes
:glacier glacier
:globalaccelerator globalaccelerator
:glue glue
:grafana grafana
:greengrass greengrass greengrassv2
:groundstation groundstation
:guardduty guardduty
:health health
:health-agent connecthealth
:healthlake healthlake
:iam iam iam-toolbox
:identitystore identitystore
:imagebuilder imagebuilder
:importexport importexport
:inspector inspector
:inspector-scan inspector-scan
:inspector2 inspector2
:interconnect interconnect
:internetmonitor internetmonitor
:invoicing invoicing
:iot iot iot-data iotsecuretunneling
:iotdeviceadvisor iotdeviceadvisor
:iotfleetwise iotfleetwise
:iotjobsdata iot-jobs-data
:iotmanagedintegrations iot-managed-integrations
:iotsitewise iotsitewise
:iotthingsgraph iotthingsgraph
:iottwinmaker iottwinmaker
:iotwireless iotwireless
:ivs ivs ivs-realtime
:ivschat ivschat
:kafka kafka
:kafkaconnect kafkaconnect
:kendra kendra
:kendra-ranking kendra-ranking
:kinesis kinesis
:kinesisanalytics kinesisanalytics kinesisanalyticsv2
:kinesisvideo kinesis-video-archived-media kinesis-video-media kinesis-video-signaling kinesis-video-webrtc-storage kinesisvideo
:kms kms
:lakeformation lakeformation
:lambda lambda lambda-core lambda-microvms lambda-web
:launchwizard launch-wizard
:lex lex-models lex-runtime lexv2-models lexv2-runtime
:license-manager license-manager
:license-manager-linux-subscriptions license-manager-linux-subscriptions
:license-manager-user-subscriptions license-manager-user-subscriptions
:lightsail lightsail
:logs logs
:lookoutequipment lookoutequipment
:m2 m2
:machinelearning machinelearning
:macie2 macie2
:managedblockchain managedblockchain
:managedblockchain-query managedblockchain-query
:marketplacecommerceanalytics marketplacecommerceanalytics
:mechanicalturk mturk
:mediaconnect mediaconnect
:mediaconvert mediaconvert
:medialive medialive
:mediapackage mediapackage
:mediapackage-vod mediapackage-vod
:mediapackagev2 mediapackagev2
:mediastore mediastore mediastore-data
:mediatailor mediatailor
:medical-imaging medical-imaging
:memorydb memorydb
:mgh mgh migrationhub-config
:mgn mgn
:migrationhub-orchestrator migrationhuborchestrator
:migrationhub-strategy migrationhubstrategy
:mobiletargeting pinpoint
:mpa mpa
:mq mq
:neptune-db neptunedata
:neptune-graph neptune-graph
:network-firewall network-firewall
:network-security-manager network-security-manager
:networkflowmonitor networkflowmonitor
:networkmanager networkmanager
:networkmonitor networkmonitor
:notifications notifications
:notifications-contacts notificationscontacts
:nova-act nova-act
:oam oam
:observabilityadmin observabilityadmin
:odb odb
:omics omics
:organizations organizations
:osis osis
:outposts outposts
:partnercentral partnercentral-account partnercentral-benefits partnercentral-channel partnercentral-revenue-measurement partnercentral-selling
:payment-cryptography payment-cryptography payment-cryptography-data
:pca-connector-ad pca-connector-ad
:pca-connector-scep pca-connector-scep
:pcs pcs
:personalize personalize personalize-events personalize-runtime
:pi pi
:pipes pipes
:polly polly
:pricing pricing
:pricingplanmanager pricing-plan-manager
:profile customer-profiles
:proton proton
:qapps qapps
:qbusiness qbusiness
:quicksight quicksight
:ram ram
:rbin rbin
:rds docdb neptune rds
:rds-data rds-data
:redshift redshift
:redshift-data redshift-data
:redshift-serverless redshift-serverless
:refactor-spaces migration-hub-refactor-spaces
:rekognition rekognition
:repostspace repostspace
:resiliencehub resiliencehub resiliencehubv2
:resource-explorer-2 resource-explorer-2
:resource-groups resource-groups
:rolesanywhere rolesanywhere
:route53 route53
:route53-recovery-cluster route53-recovery-cluster
:route53-recovery-control-config route53-recovery-control-config
:route53-recovery-readiness route53-recovery-readiness
:route53domains route53domains
:route53globalresolver route53globalresolver
:route53profiles route53profiles
:route53resolver route53resolver
:rtbfabric rtbfabric
:rum rum
:s3 s3api s3control
:s3-outposts s3outposts
:s3files s3files
:s3tables s3tables
:s3vectors s3vectors
:sagemaker sagemaker sagemaker-a2i-runtime sagemaker-edge sagemaker-featurestore-runtime sagemaker-metrics sagemaker-runtime sagemakerjobruntime
:sagemaker-geospatial sagemaker-geospatial
:savingsplans savingsplans
:scheduler scheduler
:schemas schemas
:scn supplychain
:sdb sdb simpledbv2
:secretsmanager secretsmanager
:security-ir security-ir
:securityagent securityagent
:securityhub securityhub
:securitylake securitylake
:serverlessrepo serverlessrepo
:servicecatalog servicecatalog servicecatalog-appregistry
:servicediscovery servicediscovery
:servicequotas service-quotas
:ses mailmanager pinpoint-email ses sesv2
:shield shield
:signer signer signer-data
:signin signin
:sms-voice pinpoint-sms-voice pinpoint-sms-voice-v2 sms-voice
:snow-device-management snow-device-management
:snowball snowball
:sns sns
:social-messaging socialmessaging
:sqs sqs
:ssm ssm
:ssm-contacts ssm-contacts
:ssm-guiconnect ssm-guiconnect
:ssm-incidents ssm-incidents
:ssm-quicksetup ssm-quicksetup
:ssm-sap ssm-sap
:sso sso sso-admin
:sso-oauth sso-oidc
:states stepfunctions
:storagegateway storagegateway
:sts sts
:support support
:supportapp support-app
:supportauthz supportauthz
:sustainability sustainability
:swf swf
:synthetics synthetics
:tag resourcegroupstaggingapi
:tax taxsettings
:textract textract
:thinclient workspaces-thin-client
:timestream timestream-query timestream-write
:timestream-influxdb timestream-influxdb
:tnb tnb
:transcribe transcribe
:transfer transfer
:translate translate
:trustedadvisor trustedadvisor
:uxc uxc
:verifiedpermissions verifiedpermissions
:voiceid voice-id
:vpc-lattice vpc-lattice
:waf waf
:waf-regional waf-regional
:wafv2 wafv2
:wellarchitected wellarchitected
:wickr wickr
:wisdom qconnect wisdom
:workdocs workdocs
:workmail workmail
:workmailmessageflow workmailmessageflow
:workspaces workspaces
:workspaces-instances workspaces-instances
:workspaces-web workspaces-web
:xray xray
=accessanalyzer access-analyzer access-analyzer / 0 1688
=account account account / 1688 886
=account-access account-access account-access / 2574 416
=acm acm acm CertificateManager 2990 997
=acm-pca acm-pca acm-pca ACMPrivateCA 3987 581
=agent-registry agent-registry agent-registry / 4568 219
=agent-registry-control agent-registry agent-registry / 4787 680
=aiops aiops aiops / 5467 559
=amp aps aps / 6026 2445
=amplify amplify amplify / 8471 1506
=amplifybackend amplifybackend amplifybackend / 9977 1432
=amplifyuibuilder amplifyuibuilder amplifyuibuilder / 11409 1360
=apigateway apigateway apigateway / 12769 6221
=apigatewayv2 apigateway apigateway / 18990 5077
=appconfig appconfig appconfig / 24067 3453
=appconfigdata appconfig appconfig / 27520 100
=appfabric appfabric appfabric / 27620 1434
=appflow appflow appflow / 29054 1126
=appintegrations app-integrations app-integrations / 30180 1132
=application-autoscaling application-autoscaling application-autoscaling AnyScaleFrontendService 31312 328
=application-insights applicationinsights applicationinsights EC2WindowsBarleyService 31640 683
=application-signals application-signals application-signals / 32323 1631
=applicationcostprofiler application-cost-profiler application-cost-profiler / 33954 292
=appmesh appmesh appmesh / 34246 2263
=apprunner apprunner apprunner AppRunner 36509 917
=appstream appstream appstream PhotonAdminProxyService 37426 2061
=appsync appsync appsync / 39487 3602
=arc-region-switch arc-region-switch arc-region-switch ArcRegionSwitch 43089 448
=arc-zonal-shift arc-zonal-shift arc-zonal-shift / 43537 741
=artifact artifact artifact / 44278 851
=athena athena athena AmazonAthena 45129 1530
=auditmanager auditmanager auditmanager / 46659 3572
=autoscaling autoscaling autoscaling - 50231 1654
=autoscaling-plans autoscaling-plans autoscaling-plans AnyScaleScalingPlannerFrontendService 51885 151
=b2bi b2bi b2bi B2BI 52036 548
=backup backup backup / 52584 6325
=backup-gateway backup-gateway backup-gateway BackupOnPremises_v20210101 58909 590
=backupsearch backup-search backup-search / 59499 510
=batch batch batch / 60009 2412
=bcm-dashboards bcm-dashboards bcm-dashboards AWSBCMDashboardsService 62421 299
=bcm-data-exports bcm-data-exports bcm-data-exports AWSBillingAndCostManagementDataExports 62720 179
=bcm-pricing-calculator bcm-pricing-calculator bcm-pricing-calculator AWSBCMPricingCalculator 62899 1044
=bcm-recommended-actions bcm-recommended-actions bcm-recommended-actions AWSBillingAndCostManagementRecommendedActions 63943 25
=bedrock bedrock bedrock / 63968 7104
=bedrock-agent bedrock bedrock / 71072 4041
=bedrock-agent-runtime bedrock bedrock / 75113 1704
=bedrock-agentcore bedrock-agentcore bedrock-agentcore / 76817 3686
=bedrock-agentcore-control bedrock-agentcore bedrock-agentcore / 80503 8959
=bedrock-data-automation bedrock bedrock / 89462 1639
=bedrock-data-automation-runtime bedrock bedrock AmazonBedrockKeystoneRuntimeService 91101 129
=bedrock-runtime bedrock bedrock / 91230 532
=billing billing billing AWSBilling 91762 579
=billingconductor billingconductor billingconductor / 92341 1943
=braket braket braket / 94284 603
=budgets budgets budgets AWSBudgetServiceGateway 94887 604
=ce ce ce AWSInsightsIndexService 95491 1341
=chatbot chatbot chatbot / 96832 2233
=chime chime chime / 99065 3324
=chime-sdk-identity chime chime / 102389 1639
=chime-sdk-media-pipelines chime chime / 104028 2334
=chime-sdk-meetings chime chime / 106362 866
=chime-sdk-messaging chime chime / 107228 2914
=chime-sdk-voice chime chime / 110142 6389
=cleanrooms cleanrooms cleanrooms / 116531 7097
=cleanroomsml cleanrooms-ml cleanrooms-ml / 123628 3938
=cloud9 cloud9 cloud9 AWSCloud9WorkspaceManagementService 127566 308
=cloudcontrol cloudformation cloudcontrolapi CloudApiService 127874 155
=clouddirectory clouddirectory clouddirectory / 128029 4779
=cloudformation cloudformation cloudformation - 132808 2140
=cloudfront cloudfront cloudfront / 134948 11188
=cloudfront-keyvaluestore cloudfront-keyvaluestore cloudfront-keyvaluestore / 146136 257
=cloudhsm cloudhsm cloudhsm CloudHsmFrontendService 146393 323
=cloudhsmv2 cloudhsm cloudhsm BaldrApiService 146716 310
=cloudsearch cloudsearch cloudsearch - 147026 586
=cloudsearchdomain cloudsearch cloudsearch / 147612 171
=cloudtrail cloudtrail cloudtrail CloudTrail_20131101 147783 1118
=cloudtrail-data cloudtrail-data cloudtrail-data / 148901 38
=cloudwatch cloudwatch monitoring GraniteServiceVersion20100801 148939 1174
=cloudwatchomni cloudwatch cloudwatch CloudWatchOmniFrontend 150113 1295
=codeartifact codeartifact codeartifact / 151408 2491
=codebuild codebuild codebuild CodeBuild_20161006 153899 1168
=codecatalyst codecatalyst codecatalyst / 155067 2214
=codecommit codecommit codecommit CodeCommit_20150413 157281 2039
=codeconnections codeconnections codeconnections CodeConnections_20231201 159320 548
=codeguru-reviewer codeguru-reviewer codeguru-reviewer / 161028 608
=codeguru-security codeguru-security codeguru-security / 161636 471
=codeguruprofiler codeguru-profiler codeguru-profiler / 162107 1257
=codepipeline codepipeline codepipeline CodePipeline_20150709 163364 941
=codestar-connections codestar-connections codestar-connections CodeStar_connections_20191201 164305 548
=codestar-notifications codestar-notifications codestar-notifications / 164853 554
=cognito-identity cognito-identity cognito-identity AWSCognitoIdentityService 165407 505
=cognito-idp cognito-idp cognito-idp AWSCognitoIdentityProviderService 165912 2901
=cognito-sync cognito-sync cognito-sync / 168813 1037
=comprehend comprehend comprehend Comprehend_20171127 169850 2196
=comprehendmedical comprehendmedical comprehendmedical ComprehendMedical_20181030 172046 639
=compute-optimizer compute-optimizer compute-optimizer ComputeOptimizerService 172685 942
=compute-optimizer-automation aco-automation aco-automation ComputeOptimizerAutomationService 173627 556
=configservice config config StarlingDoveService 174183 3110
=connect connect connect / 177293 21628
=connect-contact-lens connect connect / 198921 88
=connectcampaigns connect-campaigns connect-campaigns / 199009 1039
=connectcampaignsv2 connect-campaigns connect-campaigns / 200048 2204
=connectcases cases cases / 202252 1932
=connecthealth health-agent health-agent / 204184 769
=connectparticipant execute-api execute-api / 204953 590
=controlcatalog controlcatalog controlcatalog / 205543 221
=controltower controltower controltower / 205764 1258
=cost-optimization-hub cost-optimization-hub cost-optimization-hub CostOptimizationHubService 207022 183
=cur cur cur AWSOrigamiServiceGatewayService 207205 152
=customer-profiles profile profile / 207357 6516
=databrew databrew databrew / 213873 1578
=dataexchange dataexchange dataexchange / 215451 1550
=datapipeline datapipeline datapipeline DataPipeline 217001 355
=datasync datasync datasync FmrsService 217356 1137
=datazone datazone datazone / 218493 11253
=dax dax dax AmazonDAXV3 229746 421
=deadline deadline deadline / 230167 7714
=deploy codedeploy codedeploy CodeDeploy_20141006 159868 1160
=detective detective detective / 237881 1458
=devicefarm devicefarm devicefarm DeviceFarm_20150623 239339 1495
=devops-agent aidevops aidevops / 240834 3352
=devops-guru devops-guru devops-guru / 244186 1476
=directconnect directconnect directconnect OvertureService 245662 2050
=discovery discovery discovery AWSPoseidonService_V2015_11_01 247712 691
=dlm dlm dlm / 248403 290
=dms dms dms AmazonDMSv20160101 248693 3316
=docdb rds rds - 252009 1437
=docdb-elastic docdb-elastic docdb-elastic / 253446 777
=drs drs drs / 254223 3979
=ds ds ds DirectoryService_20150416 258202 1704
=ds-data ds-data ds-data / 259906 736
=dsql dsql dsql / 260642 564
=dynamodb dynamodb dynamodb DynamoDB_20120810 261206 1422
=dynamodbstreams dynamodb dynamodb DynamoDBStreams_20120810 262628 63
=ebs ebs ebs / 262691 266
=ec2 ec2 ec2 - 262957 24219
=ec2-instance-connect ec2-instance-connect ec2-instance-connect AWSEC2InstanceConnectService 287176 51
=ecr ecr ecr AmazonEC2ContainerRegistry_V20150921 287227 1892
=ecr-public ecr-public ecr-public SpencerFrontendService 289119 490
=ecs ecs ecs AmazonEC2ContainerServiceV20141113 289609 1715
=efs elasticfilesystem elasticfilesystem / 291324 1930
=eks eks eks / 293254 3981
=eks-auth eks-auth eks-auth / 297235 73
=elasticache elasticache elasticache - 297308 1966
=elasticbeanstalk elasticbeanstalk elasticbeanstalk - 299274 1257
=elb elasticloadbalancing elasticloadbalancing - 300531 859
=elbv2 elasticloadbalancing elasticloadbalancing - 301390 1160
=elementalinference elemental-inference elemental-inference / 302550 778
=emr elasticmapreduce elasticmapreduce ElasticMapReduce 303328 1488
=emr-containers emr-containers emr-containers / 304816 1243
=emr-serverless emr-serverless emr-serverless / 306059 979
=endusermessaging end-user-messaging end-user-messaging / 307038 1618
=entityresolution entityresolution entityresolution / 308656 1673
=es es es / 310329 3446
=eventbridgev2 events events AWSEventsV2 313775 466
=events events events AWSEvents 314241 1066
=evs evs evs AmazonElasticVMwareService 315307 515
=finspace finspace finspace / 315822 2650
=finspace-data finspace-api finspace-api / 318472 1385
=firehose firehose firehose Firehose_20150804 319857 275
=fis fis fis / 320132 1460
=fms fms fms AWSFMS_20180101 321592 926
=forecast forecast forecast AmazonForecast 322518 1435
=forecastquery forecast forecast AmazonForecastRuntime 323953 38
=frauddetector frauddetector frauddetector AWSHawksNestServiceFacade 323991 1391
=freetier freetier freetier AWSFreeTierService 325382 107
=fsx fsx fsx AWSSimbaAPIService_v20180301 325489 1173
=gamelift gamelift gamelift GameLift 326662 2800
=gameliftstreams gameliftstreams gameliftstreams / 329462 1501
=geo-maps geo-maps geo-maps / 330963 188
=geo-places geo-places geo-places / 331151 232
=geo-routes geo-routes geo-routes / 331383 202
=glacier glacier glacier / 331585 1649
=globalaccelerator globalaccelerator globalaccelerator GlobalAccelerator_V20180706 333234 1503
=glue glue glue AWSGlue 334737 6652
=grafana grafana grafana / 341389 1320
=greengrass greengrass greengrass / 342709 6098
=greengrassv2 greengrass greengrass / 348807 1781
=groundstation groundstation groundstation / 350588 1613
=guardduty guardduty guardduty / 352201 5602
=health health health AWSHealth_20160804 357803 496
=healthlake healthlake healthlake HealthLake 358299 674
=iam iam iam - 358973 4192
=iam-toolbox iam iam / 363165 62
=identitystore identitystore identitystore AWSIdentityStore 363227 400
=imagebuilder imagebuilder imagebuilder / 363627 3831
=importexport importexport importexport,ingestionservice - 367458 78
=inspector inspector inspector InspectorService 367536 878
=inspector-scan inspector-scan inspector-scan / 368414 27
=inspector2 inspector2 inspector2 / 368441 4547
=interconnect interconnect interconnect Interconnect 372988 254
=internetmonitor internetmonitor internetmonitor / 373242 739
=invoicing invoicing invoicing Invoicing 373981 555
=iot iot execute-api,iot / 374536 13116
=iot-data iot iotdata / 387652 492
=iot-jobs-data iotjobsdata iot-jobs-data / 388144 237
=iot-managed-integrations iotmanagedintegrations iotmanagedintegrations / 388381 4373
=iotdeviceadvisor iotdeviceadvisor iotdeviceadvisor / 392754 610
=iotfleetwise iotfleetwise iotfleetwise IoTAutobahnControlPlane 393364 1173
=iotsecuretunneling iot iotsecuredtunneling IoTSecuredTunneling 394537 136
=iotsitewise iotsitewise iotsitewise / 394673 7425
=iotthingsgraph iotthingsgraph iotthingsgraph IotThingsGraphFrontEndService 402098 773
=iottwinmaker iottwinmaker iottwinmaker / 402871 1900
=iotwireless iotwireless iotwireless / 404771 6350
=ivs ivs ivs / 411121 1950
=ivs-realtime ivs ivs / 413071 1834
=ivschat ivschat ivschat / 414905 678
=kafka kafka kafka / 415583 3157
=kafkaconnect kafkaconnect kafkaconnect / 418740 889
=kendra kendra kendra AWSKendraFrontendService 419629 1529
=kendra-ranking kendra-ranking kendra-ranking AWSKendraRerankingFrontendService 421158 208
=keyspaces cassandra cassandra KeyspacesService 421366 292
=keyspacesstreams cassandra cassandra KeyspacesStreams 421658 58
=kinesis kinesis kinesis Kinesis_20131202 421716 920
=kinesis-video-archived-media kinesisvideo kinesisvideo / 422636 266
=kinesis-video-media kinesisvideo kinesisvideo / 422902 26
=kinesis-video-signaling kinesisvideo kinesisvideo / 422928 113
=kinesis-video-webrtc-storage kinesisvideo kinesisvideo / 423041 108
=kinesisanalytics kinesisanalytics kinesisanalytics KinesisAnalytics_20150814 423149 534
=kinesisanalyticsv2 kinesisanalytics kinesisanalytics KinesisAnalytics_20180523 423683 928
=kinesisvideo kinesisvideo kinesisvideo / 424611 1750
=kms kms kms TrentService 426361 1195
=lakeformation lakeformation lakeformation / 427556 3182
=lambda lambda lambda / 430738 5833
=lambda-core lambda lambda / 436571 306
=lambda-microvms lambda lambda / 436877 1380
=lambda-web lambda lambda / 438257 1200
=launch-wizard launchwizard launchwizard / 439457 680
=lex-models lex lex / 440137 1677
=lex-runtime lex lex / 441814 240
=lexv2-models lex lex / 442054 6033
=lexv2-runtime lex lex / 448087 428
=license-manager license-manager license-manager AWSLicenseManager 448515 1585
=license-manager-linux-subscriptions license-manager-linux-subscriptions license-manager-linux-subscriptions / 450100 709
=license-manager-user-subscriptions license-manager-user-subscriptions license-manager-user-subscriptions / 450809 1015
=lightsail lightsail lightsail Lightsail_20161128 451824 3633
=location geo geo / 455457 3434
=logs logs logs Logs_20140328 458891 2813
=lookoutequipment lookoutequipment lookoutequipment AWSLookoutEquipmentFrontendService 461704 1043
=m2 m2 m2 / 462747 1897
=machinelearning machinelearning machinelearning AmazonML_20141212 464644 551
=macie2 macie2 macie2 / 465195 4062
=mailmanager ses ses MailManagerSvc 469257 1228
=managedblockchain managedblockchain managedblockchain / 470485 1009
=managedblockchain-query managedblockchain-query managedblockchain-query / 471494 440
=marketplace-agreement aws-marketplace aws-marketplace AWSMPCommerceService_v20200301 471934 734
=marketplace-catalog aws-marketplace aws-marketplace / 472668 624
=marketplace-deployment aws-marketplace aws-marketplace / 473292 167
=marketplace-discovery aws-marketplace aws-marketplace / 473459 427
=marketplace-entitlement aws-marketplace aws-marketplace AWSMPEntitlementService 473886 18
=marketplace-reporting aws-marketplace aws-marketplace / 473904 44
=marketplacecommerceanalytics marketplacecommerceanalytics marketplacecommerceanalytics MarketplaceCommerceAnalytics20150701 473948 43
=mediaconnect mediaconnect mediaconnect / 473991 3750
=mediaconvert mediaconvert mediaconvert / 477741 1429
=medialive medialive medialive / 479170 6507
=mediapackage mediapackage mediapackage / 485677 787
=mediapackage-vod mediapackage-vod mediapackage-vod / 486464 749
=mediapackagev2 mediapackagev2 mediapackagev2 / 487213 1706
=mediastore mediastore mediastore MediaStore_20170901 488919 406
=mediastore-data mediastore mediastore / 489325 105
=mediatailor mediatailor mediatailor / 489430 2150
=medical-imaging medical-imaging medical-imaging / 491580 913
=memorydb memorydb memorydb AmazonMemoryDB 492493 945
=meteringmarketplace aws-marketplace aws-marketplace AWSMPMeteringService 493438 65
=mgh mgh mgh AWSMigrationHub 493503 553
=mgn mgn mgn / 494056 5737
=migration-hub-refactor-spaces refactor-spaces refactor-spaces / 499793 1173
=migrationhub-config mgh mgh AWSMigrationHubMultiAccountService 500966 97
=migrationhuborchestrator migrationhub-orchestrator migrationhub-orchestrator / 501063 1334
=migrationhubstrategy migrationhub-strategy migrationhub-strategy / 502397 1198
=mpa mpa mpa / 503595 963
=mq mq mq / 504558 1078
=mturk mechanicalturk mturk-requester MTurkRequesterServiceV20170117 505636 899
=mwaa airflow airflow / 506535 442
=mwaa-serverless airflow-serverless airflow-serverless AmazonMWAAServerless 506977 267
=neptune rds rds - 507244 1844
=neptune-graph neptune-graph neptune-graph / 509088 1239
=neptunedata neptune-db neptune-db / 510327 2010
=network-firewall network-firewall network-firewall NetworkFirewall_20201112 512337 2222
=network-security-manager network-security-manager network-security-manager / 514559 1779
=networkflowmonitor networkflowmonitor networkflowmonitor / 516338 1543
=networkmanager networkmanager networkmanager / 517881 5789
=networkmonitor networkmonitor networkmonitor / 523670 407
=notifications notifications notifications / 524077 2493
=notificationscontacts notifications-contacts notifications-contacts / 526570 390
=nova-act nova-act nova-act / 526960 968
=oam oam oam / 527928 461
=observabilityadmin observabilityadmin observabilityadmin / 528389 2842
=odb odb odb Odb 531231 2135
=omics omics omics / 533366 4741
=opensearch es es / 538107 6630
=opensearchserverless aoss aoss OpenSearchServerless 544737 969
=organizations organizations organizations AWSOrganizationsV20161128 545706 1526
=osis osis osis / 547232 1376
=outposts outposts outposts / 548608 1805
=partnercentral-account partnercentral partnercentral-account PartnerCentralAccount 550413 897
=partnercentral-benefits partnercentral partnercentral-benefits PartnerCentralBenefitsService 551310 418
=partnercentral-channel partnercentral partnercentral-channel PartnerCentralChannel 551728 408
=partnercentral-revenue-measurement partnercentral partnercentral PartnerCentralRevenueMeasurement 552136 562
=partnercentral-selling partnercentral partnercentral-selling AWSPartnerCentralSelling 552698 1197
=payment-cryptography payment-cryptography payment-cryptography PaymentCryptographyControlPlane 553895 632
=payment-cryptography-data payment-cryptography payment-cryptography / 554527 699
=pca-connector-ad pca-connector-ad pca-connector-ad / 555226 1365
=pca-connector-scep pca-connector-scep pca-connector-scep / 556591 450
=pcs pcs pcs AWSParallelComputingService 557041 350
=personalize personalize personalize AmazonPersonalize 557391 1481
=personalize-events personalize personalize / 558872 148
=personalize-runtime personalize personalize / 559020 150
=pi pi pi PerformanceInsightsv20180227 559170 388
=pinpoint mobiletargeting mobiletargeting / 559558 6066
=pinpoint-email ses ses / 565624 2848
=pinpoint-sms-voice sms-voice sms-voice / 568472 645
=pinpoint-sms-voice-v2 sms-voice sms-voice PinpointSMSVoiceV2 569117 3011
=pipes pipes pipes / 572128 308
=polly polly polly / 572436 406
=pricing pricing pricing AWSPriceListService 572842 93
=pricing-plan-manager pricingplanmanager pricingplanmanager / 572935 521
=proton proton proton AwsProton20200720 573456 2254
=qapps qapps qapps / 575710 1622
=qbusiness qbusiness qbusiness / 577332 4608
=qconnect wisdom wisdom / 581940 5313
=quicksight quicksight quicksight / 587253 18180
=ram ram ram / 605433 1992
=rbin rbin rbin / 607425 292
=rds rds rds - 607717 4252
=rds-data rds-data rds-data / 611969 240
=redshift redshift redshift - 612209 3742
=redshift-data redshift-data redshift-data RedshiftData 615951 216
=redshift-serverless redshift-serverless redshift-serverless RedshiftServerless 616167 1439
=rekognition rekognition rekognition RekognitionService 617606 1519
=repostspace repostspace repostspace / 619125 717
=resiliencehub resiliencehub resiliencehub / 619842 3874
=resiliencehubv2 resiliencehub resiliencehub / 623716 3300
=resource-explorer-2 resource-explorer-2 resource-explorer-2 / 627016 1328
=resource-groups resource-groups resource-groups / 628344 936
=resourcegroupstaggingapi tag tagging ResourceGroupsTaggingAPI_20170126 629280 164
=rolesanywhere rolesanywhere rolesanywhere / 629444 1101
=route53 route53 route53 / 630545 4316
=route53-recovery-cluster route53-recovery-cluster route53-recovery-cluster ToggleCustomerAPI 634861 104
=route53-recovery-control-config route53-recovery-control-config route53-recovery-control-config / 634965 1021
=route53-recovery-readiness route53-recovery-readiness route53-recovery-readiness / 635986 1409
=route53domains route53domains route53domains Route53Domains_v20140515 637395 859
=route53globalresolver route53globalresolver route53globalresolver / 638254 2317
=route53profiles route53profiles route53profiles / 640571 805
=route53resolver route53resolver route53resolver Route53Resolver 641376 1897
=rtbfabric rtbfabric rtbfabric / 643273 2005
=rum rum rum / 645278 935
=s3api s3 s3,s3-object-lambda,s3-outposts,s3express / 646213 5152
=s3control s3 s3,s3-outposts,s3express / 651365 6362
=s3files s3files s3files / 657727 950
=s3outposts s3-outposts s3-outposts / 658677 260
=s3tables s3tables s3tables / 658937 2431
=s3vectors s3vectors s3vectors / 661368 826
=sagemaker sagemaker sagemaker SageMaker 662194 9370
=sagemaker-a2i-runtime sagemaker sagemaker / 671564 187
=sagemaker-edge sagemaker sagemaker / 671751 126
=sagemaker-featurestore-runtime sagemaker sagemaker / 671877 272
=sagemaker-geospatial sagemaker-geospatial sagemaker-geospatial / 672149 1008
=sagemaker-metrics sagemaker sagemaker / 673157 79
=sagemaker-runtime sagemaker sagemaker / 673236 186
=sagemakerjobruntime sagemaker sagemaker / 673422 159
=savingsplans savingsplans savingsplans / 673581 512
=scheduler scheduler scheduler / 674093 438
=schemas schemas schemas / 674531 1541
=sdb sdb sdb - 676072 166
=secretsmanager secretsmanager secretsmanager secretsmanager 676238 619
=security-ir security-ir security-ir / 676857 1135
=securityagent securityagent securityagent / 677992 4546
=securityhub securityhub securityhub / 682538 5778
=securitylake securitylake securitylake / 688316 1761
=serverlessrepo serverlessrepo serverlessrepo / 690077 710
=service-quotas servicequotas servicequotas ServiceQuotasV20190624 690787 782
=servicecatalog servicecatalog servicecatalog AWS242ServiceCatalogService 691569 2558
=servicecatalog-appregistry servicecatalog servicecatalog / 694127 1142
=servicediscovery servicediscovery servicediscovery Route53AutoNaming_v20170314 695269 619
=ses ses ses - 695888 1912
=sesv2 ses ses / 697800 7521
=shield shield shield AWSShield_20160616 705321 901
=signer signer signer / 706222 852
=signer-data signer signer / 707074 39
=signin signin signin / 707113 791
=simpledbv2 sdb sdb / 707904 113
=sms-voice sms-voice sms-voice / 708017 645
=snow-device-management snow-device-management snow-device-management / 708662 491
=snowball snowball snowball AWSIESnowballJobManagementService 709153 510
=sns sns sns - 709663 966
=socialmessaging social-messaging social-messaging / 710629 2249
=sqs sqs sqs AmazonSQS 712878 581
=ssm ssm ssm AmazonSSM 713459 3976
=ssm-contacts ssm-contacts ssm-contacts SSMContacts 717435 764
=ssm-guiconnect ssm-guiconnect ssm-guiconnect / 718199 240
=ssm-incidents ssm-incidents ssm-incidents / 718439 1408
=ssm-quicksetup ssm-quicksetup ssm-quicksetup / 719847 666
=ssm-sap ssm-sap ssm-sap / 720513 1316
=sso sso awsssoportal / 721829 152
=sso-admin sso sso SWBExternalService 721981 2459
=sso-oidc sso-oauth sso-oauth / 724440 161
=stepfunctions states states AWSStepFunctions 724601 904
=storagegateway storagegateway storagegateway StorageGateway_20130630 725505 2186
=sts sts sts - 727691 254
=supplychain scn scn / 727945 2165
=support support support AWSSupport_20130415 730110 532
=support-app supportapp supportapp / 730642 754
=supportauthz supportauthz supportauthz / 731396 446
=sustainability sustainability sustainability / 731842 328
=swf swf swf SimpleWorkflowService 732170 955
=synthetics synthetics synthetics / 733125 789
=taxsettings tax tax / 733914 868
=textract textract textract Textract 734782 502
=timestream-influxdb timestream-influxdb timestream-influxdb AmazonTimestreamInfluxDB 735284 451
=timestream-query timestream timestream Timestream_20181101 735735 300
=timestream-write timestream timestream Timestream_20181101 736035 333
=tnb tnb tnb / 736368 2103
=transcribe transcribe transcribe Transcribe 738471 1058
=transfer transfer transfer TransferService 739529 1273
=translate translate translate AWSShineFrontendService_20170701 740802 387
=trustedadvisor trustedadvisor trustedadvisor / 741189 841
=uxc uxc uxc / 742030 153
=verifiedpermissions verifiedpermissions verifiedpermissions VerifiedPermissions 742183 668
=voice-id voiceid voiceid VoiceID 742851 588
=vpc-lattice vpc-lattice vpc-lattice / 743439 3897
=waf waf waf AWSWAF_20150824 747336 1581
=waf-regional waf-regional waf-regional AWSWAF_Regional_20161128 748917 1668
=wafv2 wafv2 wafv2 AWSWAF_20190729 750585 1318
=wellarchitected wellarchitected wellarchitected / 751903 4822
=wickr wickr wickr / 756725 2115
=wisdom wisdom wisdom / 758840 2093
=workdocs workdocs workdocs / 760933 2284
=workmail workmail workmail WorkMailService 763217 2257
=workmailmessageflow workmailmessageflow workmailmessageflow / 765474 79
=workspaces workspaces workspaces WorkspacesService 765553 2348
=workspaces-instances workspaces-instances workspaces-instances EUCMIFrontendAPIService 767901 255
=workspaces-thin-client thinclient thinclient / 768156 570
=workspaces-web workspaces-web workspaces-web / 768726 3747
=xray xray xray / 772473 1660
?annotation-prefix s3
?bucket-region s3
?continuation-token s3
?delimiter s3
?encoding-type s3
?fetch-owner s3
?key-marker s3
?marker s3
?max-annotation-results s3
?max-buckets s3
?max-directory-buckets s3
?max-keys s3
?max-parts s3
?max-uploads s3
?part-number-marker s3
?partNumber s3
?prefix s3
?response-cache-control s3
?response-content-disposition s3
?response-content-encoding s3
?response-content-language s3
?response-content-type s3
?response-expires s3
?start-after s3
?upload-id-marker s3
?version-id-marker s3
?versionId s3
@*.cloudfront-kvs cloudfront-keyvaluestore
@*.control-kinesis kinesis
@*.data-kinesis kinesis
@*.ddb dynamodb
@*.eventsv2 eventbridgev2
@*.s3-control s3control
@*.s3-outposts s3control
@*.s3express-control s3control
@*.search-ddb dynamodb
@a2i-runtime.sagemaker sagemaker-a2i-runtime
@access-analyzer accessanalyzer
@account account
@account-access account-access
@acm acm
@acm-acme acm
@acm-pca acm-pca
@aco-automation compute-optimizer-automation
@admin.wickr wickr
@agent-registry agent-registry
@agent-registry-control agent-registry-control
@agreement-marketplace marketplace-agreement
@aidevops devops-agent
@aiops aiops
@airflow mwaa
@airflow-serverless mwaa-serverless
@amplify amplify
@amplifybackend amplifybackend
@amplifyuibuilder amplifyuibuilder
@analytics-omics omics
@aos es opensearch
@aoss opensearchserverless
@api-fulfill.dataexchange dataexchange
@api.airflow mwaa
@api.detective detective
@api.ecr ecr
@api.ecr-public ecr-public
@api.iot-tunneling iotsecuretunneling
@api.iotdeviceadvisor iotdeviceadvisor
@api.iotmanagedintegrations iot-managed-integrations
@api.iotsitewise iotsitewise
@api.iottwinmaker iottwinmaker
@api.iotwireless iotwireless
@api.mediatailor mediatailor
@api.pricing pricing
@api.sagemaker sagemaker
@api.sustainability sustainability
@api.thinclient workspaces-thin-client
@api.tunneling.iot iotsecuretunneling
@apigateway apigateway apigatewayv2
@app-integrations appintegrations
@appconfig appconfig
@appconfigdata appconfigdata
@appfabric appfabric
@appflow appflow
@application-autoscaling application-autoscaling
@application-cost-profiler applicationcostprofiler
@application-signals application-signals
@applicationinsights application-insights
@appmesh appmesh
@apprunner apprunner
@appstream2 appstream
@appsync appsync
@aps amp
@arc-region-switch arc-region-switch
@arc-region-switch-control-plane arc-region-switch
@arc-zonal-shift arc-zonal-shift
@artifact artifact
@athena athena
@auditmanager auditmanager
@autoscaling autoscaling
@autoscaling-plans autoscaling-plans
@b2bi b2bi
@backup backup
@backup-gateway backup-gateway
@backup-search backupsearch
@batch batch
@bcm-dashboards bcm-dashboards
@bcm-data-exports bcm-data-exports
@bcm-pricing-calculator bcm-pricing-calculator
@bcm-recommended-actions bcm-recommended-actions
@bedrock bedrock
@bedrock-agent bedrock-agent
@bedrock-agent-runtime bedrock-agent-runtime
@bedrock-agentcore bedrock-agentcore
@bedrock-agentcore-control bedrock-agentcore-control
@bedrock-data-automation bedrock-data-automation
@bedrock-data-automation-runtime bedrock-data-automation-runtime
@bedrock-runtime bedrock-runtime
@billing billing
@billingconductor billingconductor
@braket braket
@budgets budgets
@cases connectcases
@cassandra keyspaces
@cassandra-streams keyspacesstreams
@catalog-marketplace marketplace-catalog
@catalog.marketplace marketplace-catalog
@ce ce
@chatbot chatbot
@chime chime
@cleanrooms cleanrooms
@cleanrooms-ml cleanroomsml
@cloud9 cloud9
@cloudcontrolapi cloudcontrol
@clouddirectory clouddirectory
@cloudformation cloudformation
@cloudfront cloudfront
@cloudfront-keyvaluestore cloudfront-keyvaluestore
@cloudhsm cloudhsm
@cloudhsmv2 cloudhsmv2
@cloudsearch cloudsearch
@cloudsearchdomain cloudsearchdomain
@cloudtrail cloudtrail
@cloudtrail-data cloudtrail-data
@cloudwatch-omni cloudwatchomni
@codeartifact codeartifact
@codebuild codebuild
@codecatalyst codecatalyst
@codecommit codecommit
@codeconnections codeconnections
@codedeploy deploy
@codeguru-profiler codeguruprofiler
@codeguru-reviewer codeguru-reviewer
@codeguru-security codeguru-security
@codepipeline codepipeline
@codestar-connections codestar-connections
@codestar-notifications codestar-notifications
@cognito-identity cognito-identity
@cognito-idp cognito-idp
@cognito-sync cognito-sync
@comprehend comprehend
@comprehendmedical comprehendmedical
@compute-optimizer compute-optimizer
@config configservice
@connect connect
@connect-campaigns connectcampaigns connectcampaignsv2
@contact-lens connect-contact-lens
@control-storage-omics omics
@controlcatalog controlcatalog
@controlplane.payment-cryptography payment-cryptography
@controltower controltower
@cost-optimization-hub cost-optimization-hub
@cp.aidevops devops-agent
@cp.geofencing.geo location
@cp.maps.geo location
@cp.metadata.geo location
@cp.places.geo location
@cp.routes.geo location
@cp.tracking.geo location
@cur cur
@data-ats.iot iot-data
@data-lakeformation lakeformation
@data-servicediscovery servicediscovery
@data-signer signer signer-data
@data.iot iot-data
@data.iotsitewise iotsitewise
@data.iottwinmaker iottwinmaker
@data.jobs.iot iot-jobs-data
@data.mediastore mediastore-data
@data.qapps qapps
@databrew databrew
@dataexchange dataexchange
@datapipeline datapipeline
@dataplane.payment-cryptography payment-cryptography-data
@dataplane.rum rum
@datasync datasync
@datatransformation.healthlake healthlake
@datazone datazone
@dax dax
@deadline deadline
@deployment-marketplace marketplace-deployment
@detective detective
@devicefarm devicefarm
@devops-guru devops-guru
@directconnect directconnect
@discovery discovery
@discovery-marketplace marketplace-discovery
@dlm dlm
@dms dms
@docdb-elastic docdb-elastic
@dp.aidevops devops-agent
@drs drs
@ds ds
@ds-data ds-data
@dsql dsql
@dynamodb dynamodb
@ebs ebs
@ec2 ec2
@ec2-instance-connect ec2-instance-connect
@ecr ecr
@ecr-public ecr-public
@ecs ecs
@edge.sagemaker sagemaker-edge
@efs efs
@eks eks
@eks-auth eks-auth
@elasticache elasticache
@elasticbeanstalk elasticbeanstalk
@elasticfilesystem efs
@elasticloadbalancing elb elbv2
@elasticmapreduce emr
@elemental-inference elementalinference
@email pinpoint-email ses sesv2
@emr-containers emr-containers
@emr-serverless emr-serverless
@end-user-messaging endusermessaging
@entitlement-marketplace marketplace-entitlement
@entitlement.marketplace marketplace-entitlement
@entityresolution entityresolution
@env.airflow mwaa
@es es opensearch
@events events
@eventsv2 eventbridgev2
@evs evs
@featurestore-runtime.sagemaker sagemaker-featurestore-runtime
@finspace finspace
@finspace-api finspace-data
@firehose firehose
@fis fis
@fms fms
@forecast forecast
@forecastquery forecastquery
@frauddetector frauddetector
@freetier freetier
@fsx fsx
@gamelift gamelift
@gameliftstreams gameliftstreams
@geo location
@geo-maps geo-maps
@geo-places geo-places
@geo-routes geo-routes
@geofencing.geo location
@glacier glacier
@global.health health
@globalaccelerator globalaccelerator
@glue glue
@grafana grafana
@greengrass greengrass greengrassv2
@groundstation groundstation
@guardduty guardduty
@health health
@health-agent connecthealth
@healthlake healthlake
@iam iam
@iam-toolbox iam-toolbox
@identity-chime chime-sdk-identity
@identitystore identitystore
@imagebuilder imagebuilder
@importexport importexport
@ingest.timestream timestream-write
@inspector inspector
@inspector-scan inspector-scan
@inspector2 inspector2
@interconnect interconnect
@internetmonitor internetmonitor
@invoicing invoicing
@iot iot
@iotfleetwise iotfleetwise
@iotsitewise iotsitewise
@iotthingsgraph iotthingsgraph
@iottwinmaker iottwinmaker
@ivs ivs
@ivschat ivschat
@ivsrealtime ivs-realtime
@job-runtime.sagemaker sagemakerjobruntime
@kafka kafka
@kafka-api kafka
@kafkaconnect kafkaconnect
@kendra kendra
@kendra-ranking kendra-ranking
@kinesis kinesis
@kinesisanalytics kinesisanalytics kinesisanalyticsv2
@kinesisvideo kinesis-video-archived-media kinesis-video-media kinesis-video-signaling kinesis-video-webrtc-storage kinesisvideo
@kms kms
@lakeformation lakeformation
@lambda lambda lambda-core lambda-microvms lambda-web
@launchwizard launch-wizard
@license-manager license-manager
@license-manager-linux-subscriptions license-manager-linux-subscriptions
@license-manager-user-subscriptions license-manager-user-subscriptions
@lightsail lightsail
@logs logs
@lookoutequipment lookoutequipment
@m2 m2
@machinelearning machinelearning
@macie2 macie2
@mail-manager mailmanager
@managedblockchain managedblockchain
@managedblockchain-query managedblockchain-query
@management.deadline deadline
@maps.geo geo-maps location
@marketplacecommerceanalytics marketplacecommerceanalytics
@media-pipelines-chime chime-sdk-media-pipelines
@mediaconnect mediaconnect
@mediaconvert mediaconvert
@medialive medialive
@mediapackage mediapackage
@mediapackage-vod mediapackage-vod
@mediapackagev2 mediapackagev2
@mediastore mediastore
@mediatailor mediatailor
@medical-imaging medical-imaging
@meetings-chime chime-sdk-meetings
@memory-db memorydb
@messaging-chime chime-sdk-messaging
@metadata.geo location
@metering-marketplace meteringmarketplace
@metering.marketplace meteringmarketplace
@metrics.sagemaker sagemaker-metrics
@mgh mgh
@mgn mgn
@migrationhub-config migrationhub-config
@migrationhub-orchestrator migrationhuborchestrator
@migrationhub-strategy migrationhubstrategy
@models-v2-lex lexv2-models
@models.lex lex-models
@monitor.iotsitewise iotsitewise
@monitoring cloudwatch
@mpa mpa
@mq mq
@mturk-requester mturk
@neptune-db neptunedata
@neptune-graph neptune-graph
@network-firewall network-firewall
@network-security-manager network-security-manager
@networkflowmonitor networkflowmonitor
@networkmanager networkmanager
@networkmonitor networkmonitor
@notifications notifications
@notifications-contacts notificationscontacts
@nova-act nova-act
@oam oam
@observabilityadmin observabilityadmin
@odb odb
@oidc sso-oidc
@omics omics
@ops.airflow mwaa
@organizations organizations
@osis osis
@outposts outposts
@participant.connect connectparticipant
@partnercentral-account partnercentral-account
@partnercentral-benefits partnercentral-benefits
@partnercentral-channel partnercentral-channel
@partnercentral-channel.us-gov partnercentral-channel
@partnercentral-prm partnercentral-revenue-measurement
@partnercentral-prm.us-gov partnercentral-revenue-measurement
@partnercentral-selling partnercentral-selling
@pca-connector-ad pca-connector-ad
@pca-connector-scep pca-connector-scep
@pcs pcs
@personalize personalize
@personalize-events personalize-events
@personalize-runtime personalize-runtime
@pi pi
@pinpoint pinpoint
@pipes pipes
@places.geo geo-places location
@polly polly
@portal.sso sso
@pricingplanmanager pricing-plan-manager
@profile customer-profiles
@proton proton
@qbusiness qbusiness
@query-lakeformation lakeformation
@query.timestream timestream-query
@queue sqs
@quicksight quicksight
@ram ram
@rbin rbin
@rds docdb neptune rds
@rds-data rds-data
@redshift redshift
@redshift-data redshift-data
@redshift-serverless redshift-serverless
@refactor-spaces migration-hub-refactor-spaces
@rekognition rekognition
@reporting-marketplace marketplace-reporting
@repostspace repostspace
@resiliencehub resiliencehub resiliencehubv2
@resource-explorer-2 resource-explorer-2
@resource-groups resource-groups
@rolesanywhere rolesanywhere
@route53 route53
@route53-recovery-cluster route53-recovery-cluster
@route53-recovery-control-config route53-recovery-control-config
@route53-recovery-readiness route53-recovery-readiness
@route53domains route53domains
@route53globalresolver route53globalresolver
@route53profiles route53profiles
@route53resolver route53resolver
@routes.geo geo-routes location
@rtbfabric rtbfabric
@rum rum
@runtime-medical-imaging medical-imaging
@runtime-v2-lex lexv2-runtime
@runtime.health-agent connecthealth
@runtime.lex lex-runtime
@runtime.sagemaker sagemaker-runtime
@s3 s3api
@s3-control s3control
@s3-outposts s3control s3outposts
@s3express-control s3control
@s3files s3files
@s3tables s3tables
@s3vectors s3vectors
@sagemaker-geospatial sagemaker-geospatial
@savingsplans savingsplans
@scheduler scheduler
@scheduling.deadline deadline
@schemas schemas
@scn supplychain
@sdb sdb simpledbv2
@search-dynamodb dynamodb
@secretsmanager secretsmanager
@security-ir security-ir
@securityagent securityagent
@securityhub securityhub
@securitylake securitylake
@serverlessrepo serverlessrepo
@servicecatalog servicecatalog
@servicecatalog-appregistry servicecatalog-appregistry
@servicediscovery servicediscovery
@servicequotas service-quotas
@shield shield
@signer signer
@signin signin
@sms-voice pinpoint-sms-voice-v2
@sms-voice.pinpoint pinpoint-sms-voice sms-voice
@snow-device-management snow-device-management
@snowball snowball
@sns sns
@social-messaging socialmessaging
@sqs sqs
@ssm ssm
@ssm-contacts ssm-contacts
@ssm-guiconnect ssm-guiconnect
@ssm-incidents ssm-incidents
@ssm-quicksetup ssm-quicksetup
@ssm-sap ssm-sap
@sso sso-admin
@states stepfunctions
@storage-omics omics
@storagegateway storagegateway
@stream-logs logs
@streaming.health-agent connecthealth
@streams-dynamodb dynamodbstreams
@streams.dynamodb dynamodbstreams
@sts sts
@support support
@supportapp support-app
@supportauthz supportauthz
@sustainability sustainability
@sustainability.us-gov sustainability
@swf swf
@sync-states stepfunctions
@synthetics synthetics
@tagging resourcegroupstaggingapi
@tags-omics omics
@tax taxsettings
@textract textract
@thinclient workspaces-thin-client
@timestream-influxdb timestream-influxdb
@timestream-ingest timestream-write
@timestream-query timestream-query
@tnb tnb
@tracking.geo location
@transcribe transcribe
@transfer transfer
@translate translate
@trustedadvisor trustedadvisor
@uxc uxc
@verifiedpermissions verifiedpermissions
@voice-chime chime-sdk-voice
@voiceid voice-id
@vpc-lattice vpc-lattice
@waf waf
@waf-regional waf-regional
@wafv2 wafv2
@wellarchitected wellarchitected
@wellarchitected-agent wellarchitected
@wisdom qconnect wisdom
@workdocs workdocs
@workflows-omics omics
@workmail workmail
@workmailmessageflow workmailmessageflow
@workspaces workspaces
@workspaces-instances workspaces-instances
@workspaces-web workspaces-web
@xray xray
~access-analyzer accessanalyzer
~account account
~account-access account-access
~acm acm
~acm-pca acm-pca
~aco-automation compute-optimizer-automation
~agent-registry agent-registry agent-registry-control
~aidevops devops-agent
~aiops aiops
~airflow mwaa
~airflow-serverless mwaa-serverless
~amplify amplify
~amplifybackend amplifybackend
~amplifyuibuilder amplifyuibuilder
~aoss opensearchserverless
~apigateway apigateway apigatewayv2
~app-integrations appintegrations
~appconfig appconfig appconfigdata
~appfabric appfabric
~appflow appflow
~application-autoscaling application-autoscaling
~application-cost-profiler applicationcostprofiler
~application-signals application-signals
~applicationinsights application-insights
~appmesh appmesh
~apprunner apprunner
~appstream appstream
~appsync appsync
~aps amp
~arc-region-switch arc-region-switch
~arc-zonal-shift arc-zonal-shift
~artifact artifact
~athena athena
~auditmanager auditmanager
~autoscaling autoscaling
~autoscaling-plans autoscaling-plans
~aws-marketplace marketplace-agreement marketplace-catalog marketplace-deployment marketplace-discovery marketplace-entitlement marketplace-reporting meteringmarketplace
~awsssoportal sso
~b2bi b2bi
~backup backup
~backup-gateway backup-gateway
~backup-search backupsearch
~batch batch
~bcm-dashboards bcm-dashboards
~bcm-data-exports bcm-data-exports
~bcm-pricing-calculator bcm-pricing-calculator
~bcm-recommended-actions bcm-recommended-actions
~bedrock bedrock bedrock-agent bedrock-agent-runtime bedrock-data-automation bedrock-data-automation-runtime bedrock-runtime
~bedrock-agentcore bedrock-agentcore bedrock-agentcore-control
~billing billing
~billingconductor billingconductor
~braket braket
~budgets budgets
~cases connectcases
~cassandra keyspaces keyspacesstreams
~ce ce
~chatbot chatbot
~chime chime chime-sdk-identity chime-sdk-media-pipelines chime-sdk-meetings chime-sdk-messaging chime-sdk-voice
~cleanrooms cleanrooms
~cleanrooms-ml cleanroomsml
~cloud9 cloud9
~cloudcontrolapi cloudcontrol
~clouddirectory clouddirectory
~cloudformation cloudformation
~cloudfront cloudfront
~cloudfront-keyvaluestore cloudfront-keyvaluestore
~cloudhsm cloudhsm cloudhsmv2
~cloudsearch cloudsearch cloudsearchdomain
~cloudtrail cloudtrail
~cloudtrail-data cloudtrail-data
~cloudwatch cloudwatchomni
~codeartifact codeartifact
~codebuild codebuild
~codecatalyst codecatalyst
~codecommit codecommit
~codeconnections codeconnections
~codedeploy deploy
~codeguru-profiler codeguruprofiler
~codeguru-reviewer codeguru-reviewer
~codeguru-security codeguru-security
~codepipeline codepipeline
~codestar-connections codestar-connections
~codestar-notifications codestar-notifications
~cognito-identity cognito-identity
~cognito-idp cognito-idp
~cognito-sync cognito-sync
~comprehend comprehend
~comprehendmedical comprehendmedical
~compute-optimizer compute-optimizer
~config configservice
~connect connect connect-contact-lens
~connect-campaigns connectcampaigns connectcampaignsv2
~controlcatalog controlcatalog
~controltower controltower
~cost-optimization-hub cost-optimization-hub
~cur cur
~databrew databrew
~dataexchange dataexchange
~datapipeline datapipeline
~datasync datasync
~datazone datazone
~dax dax
~deadline deadline
~detective detective
~devicefarm devicefarm
~devops-guru devops-guru
~directconnect directconnect
~discovery discovery
~dlm dlm
~dms dms
~docdb-elastic docdb-elastic
~drs drs
~ds ds
~ds-data ds-data
~dsql dsql
~dynamodb dynamodb dynamodbstreams
~ebs ebs
~ec2 ec2
~ec2-instance-connect ec2-instance-connect
~ecr ecr
~ecr-public ecr-public
~ecs ecs
~eks eks
~eks-auth eks-auth
~elasticache elasticache
~elasticbeanstalk elasticbeanstalk
~elasticfilesystem efs
~elasticloadbalancing elb elbv2
~elasticmapreduce emr
~elemental-inference elementalinference
~emr-containers emr-containers
~emr-serverless emr-serverless
~end-user-messaging endusermessaging
~entityresolution entityresolution
~es es opensearch
~events eventbridgev2 events
~evs evs
~execute-api connectparticipant
~finspace finspace
~finspace-api finspace-data
~firehose firehose
~fis fis
~fms fms
~forecast forecast forecastquery
~frauddetector frauddetector
~freetier freetier
~fsx fsx
~gamelift gamelift
~gameliftstreams gameliftstreams
~geo location
~geo-maps geo-maps
~geo-places geo-places
~geo-routes geo-routes
~glacier glacier
~globalaccelerator globalaccelerator
~glue glue
~grafana grafana
~greengrass greengrass greengrassv2
~groundstation groundstation
~guardduty guardduty
~health health
~health-agent connecthealth
~healthlake healthlake
~iam iam iam-toolbox
~identitystore identitystore
~imagebuilder imagebuilder
~importexport importexport
~inspector inspector
~inspector-scan inspector-scan
~inspector2 inspector2
~interconnect interconnect
~internetmonitor internetmonitor
~invoicing invoicing
~iot iot
~iot-jobs-data iot-jobs-data
~iotdata iot-data
~iotdeviceadvisor iotdeviceadvisor
~iotfleetwise iotfleetwise
~iotmanagedintegrations iot-managed-integrations
~iotsecuredtunneling iotsecuretunneling
~iotsitewise iotsitewise
~iotthingsgraph iotthingsgraph
~iottwinmaker iottwinmaker
~iotwireless iotwireless
~ivs ivs ivs-realtime
~ivschat ivschat
~kafka kafka
~kafkaconnect kafkaconnect
~kendra kendra
~kendra-ranking kendra-ranking
~kinesis kinesis
~kinesisanalytics kinesisanalytics kinesisanalyticsv2
~kinesisvideo kinesis-video-archived-media kinesis-video-media kinesis-video-signaling kinesis-video-webrtc-storage kinesisvideo
~kms kms
~lakeformation lakeformation
~lambda lambda lambda-core lambda-microvms lambda-web
~launchwizard launch-wizard
~lex lex-models lex-runtime lexv2-models lexv2-runtime
~license-manager license-manager
~license-manager-linux-subscriptions license-manager-linux-subscriptions
~license-manager-user-subscriptions license-manager-user-subscriptions
~lightsail lightsail
~logs logs
~lookoutequipment lookoutequipment
~m2 m2
~machinelearning machinelearning
~macie2 macie2
~managedblockchain managedblockchain
~managedblockchain-query managedblockchain-query
~marketplacecommerceanalytics marketplacecommerceanalytics
~mediaconnect mediaconnect
~mediaconvert mediaconvert
~medialive medialive
~mediapackage mediapackage
~mediapackage-vod mediapackage-vod
~mediapackagev2 mediapackagev2
~mediastore mediastore mediastore-data
~mediatailor mediatailor
~medical-imaging medical-imaging
~memorydb memorydb
~mgh mgh migrationhub-config
~mgn mgn
~migrationhub-orchestrator migrationhuborchestrator
~migrationhub-strategy migrationhubstrategy
~mobiletargeting pinpoint
~monitoring cloudwatch
~mpa mpa
~mq mq
~mturk-requester mturk
~neptune-db neptunedata
~neptune-graph neptune-graph
~network-firewall network-firewall
~network-security-manager network-security-manager
~networkflowmonitor networkflowmonitor
~networkmanager networkmanager
~networkmonitor networkmonitor
~notifications notifications
~notifications-contacts notificationscontacts
~nova-act nova-act
~oam oam
~observabilityadmin observabilityadmin
~odb odb
~omics omics
~organizations organizations
~osis osis
~outposts outposts
~partnercentral partnercentral-revenue-measurement
~partnercentral-account partnercentral-account
~partnercentral-benefits partnercentral-benefits
~partnercentral-channel partnercentral-channel
~partnercentral-selling partnercentral-selling
~payment-cryptography payment-cryptography payment-cryptography-data
~pca-connector-ad pca-connector-ad
~pca-connector-scep pca-connector-scep
~pcs pcs
~personalize personalize personalize-events personalize-runtime
~pi pi
~pipes pipes
~polly polly
~pricing pricing
~pricingplanmanager pricing-plan-manager
~profile customer-profiles
~proton proton
~qapps qapps
~qbusiness qbusiness
~quicksight quicksight
~ram ram
~rbin rbin
~rds docdb neptune rds
~rds-data rds-data
~redshift redshift
~redshift-data redshift-data
~redshift-serverless redshift-serverless
~refactor-spaces migration-hub-refactor-spaces
~rekognition rekognition
~repostspace repostspace
~resiliencehub resiliencehub resiliencehubv2
~resource-explorer-2 resource-explorer-2
~resource-groups resource-groups
~rolesanywhere rolesanywhere
~route53 route53
~route53-recovery-cluster route53-recovery-cluster
~route53-recovery-control-config route53-recovery-control-config
~route53-recovery-readiness route53-recovery-readiness
~route53domains route53domains
~route53globalresolver route53globalresolver
~route53profiles route53profiles
~route53resolver route53resolver
~rtbfabric rtbfabric
~rum rum
~s3 s3api s3control
~s3-outposts s3outposts
~s3files s3files
~s3tables s3tables
~s3vectors s3vectors
~sagemaker sagemaker sagemaker-a2i-runtime sagemaker-edge sagemaker-featurestore-runtime sagemaker-metrics sagemaker-runtime sagemakerjobruntime
~sagemaker-geospatial sagemaker-geospatial
~savingsplans savingsplans
~scheduler scheduler
~schemas schemas
~scn supplychain
~sdb sdb simpledbv2
~secretsmanager secretsmanager
~security-ir security-ir
~securityagent securityagent
~securityhub securityhub
~securitylake securitylake
~serverlessrepo serverlessrepo
~servicecatalog servicecatalog servicecatalog-appregistry
~servicediscovery servicediscovery
~servicequotas service-quotas
~ses mailmanager pinpoint-email ses sesv2
~shield shield
~signer signer signer-data
~signin signin
~sms-voice pinpoint-sms-voice pinpoint-sms-voice-v2 sms-voice
~snow-device-management snow-device-management
~snowball snowball
~sns sns
~social-messaging socialmessaging
~sqs sqs
~ssm ssm
~ssm-contacts ssm-contacts
~ssm-guiconnect ssm-guiconnect
~ssm-incidents ssm-incidents
~ssm-quicksetup ssm-quicksetup
~ssm-sap ssm-sap
~sso sso-admin
~sso-oauth sso-oidc
~states stepfunctions
~storagegateway storagegateway
~sts sts
~support support
~supportapp support-app
~supportauthz supportauthz
~sustainability sustainability
~swf swf
~synthetics synthetics
~tagging resourcegroupstaggingapi
~tax taxsettings
~textract textract
~thinclient workspaces-thin-client
~timestream timestream-query timestream-write
~timestream-influxdb timestream-influxdb
~tnb tnb
~transcribe transcribe
~transfer transfer
~translate translate
~trustedadvisor trustedadvisor
~uxc uxc
~verifiedpermissions verifiedpermissions
~voiceid voice-id
~vpc-lattice vpc-lattice
~waf waf
~waf-regional waf-regional
~wafv2 wafv2
~wellarchitected wellarchitected
~wickr wickr
~wisdom qconnect wisdom
~workdocs workdocs
~workmail workmail
~workmailmessageflow workmailmessageflow
~workspaces workspaces
~workspaces-instances workspaces-instances
~workspaces-web workspaces-web
~xray xray
)";
constexpr char kOperationsText[] = R"(
DELETE/analyzer/*/archive-rule/*? DeleteArchiveRule w
DELETE/analyzer/*? DeleteAnalyzer w
DELETE/service-linked-analyzer/*? DeleteServiceLinkedAnalyzer w
DELETE/tags/*? UntagResource w
GET/access-preview/*? GetAccessPreview r
GET/access-preview? ListAccessPreviews r
GET/analyzed-resource? GetAnalyzedResource r
GET/analyzer/*/archive-rule/*? GetArchiveRule r
GET/analyzer/*/archive-rule? ListArchiveRules r
GET/analyzer/*? GetAnalyzer r
GET/analyzer? ListAnalyzers r
GET/finding/*? GetFinding r
GET/findingv2/*? GetFindingV2 r
GET/policy/generation/*? GetGeneratedPolicy r
GET/policy/generation? ListPolicyGenerations r
GET/recommendation/*? GetFindingRecommendation r
GET/tags/*? ListTagsForResource r
POST/access-preview/*? ListAccessPreviewFindings r
POST/analyzed-resource? ListAnalyzedResources r
POST/analyzer/findings/statistics? GetFindingsStatistics r
POST/finding? ListFindings r
POST/findingv2? ListFindingsV2 r
POST/policy/check-access-not-granted? CheckAccessNotGranted r
POST/policy/check-no-new-access? CheckNoNewAccess r
POST/policy/check-no-public-access? CheckNoPublicAccess r
POST/policy/validation? ValidatePolicy r
POST/recommendation/*? GenerateFindingRecommendation w
POST/resource/scan? StartResourceScan w
POST/tags/*? TagResource w
PUT/access-preview? CreateAccessPreview w
PUT/analyzer/*/archive-rule/*? UpdateArchiveRule w
PUT/analyzer/*/archive-rule? CreateArchiveRule w
PUT/analyzer/*? UpdateAnalyzer w
PUT/analyzer? CreateAnalyzer w
PUT/archive-rule? ApplyArchiveRule w
PUT/finding? UpdateFindings w
PUT/policy/generation/*? CancelPolicyGeneration w
PUT/policy/generation? StartPolicyGeneration w
PUT/service-linked-analyzer? CreateServiceLinkedAnalyzer w
POST/acceptPrimaryEmailUpdate? AcceptPrimaryEmailUpdate w
POST/deleteAlternateContact? DeleteAlternateContact w
POST/disableRegion? DisableRegion w
POST/enableRegion? EnableRegion w
POST/getAccountInformation? GetAccountInformation r
POST/getAlternateContact? GetAlternateContact r
POST/getContactInformation? GetContactInformation r
POST/getGovCloudAccountInformation? GetGovCloudAccountInformation r
POST/getPrimaryEmail? GetPrimaryEmail r
POST/getPrimaryEmailUpdateStatus? GetPrimaryEmailUpdateStatus r
POST/getRegionOptStatus? GetRegionOptStatus r
POST/listRegions? ListRegions r
POST/putAccountName? PutAccountName w
POST/putAlternateContact? PutAlternateContact w
POST/putContactInformation? PutContactInformation w
POST/sendPhoneNumberVerification? SendPhoneNumberVerification w
POST/startPrimaryEmailUpdate? StartPrimaryEmailUpdate w
POST/verifyPhoneNumber? VerifyPhoneNumber w
DELETE/applications/*? DeleteApplication w
DELETE/entitlements/*? DeleteEntitlement w
DELETE/tags/*? UntagResource w
GET/applications/*? GetApplication r
GET/entitlements/*? GetEntitlement r
GET/tags/*? ListTagsForResource r
POST/applications-list? ListApplications r
POST/applications? CreateApplication w
POST/entitlements-list? ListEntitlements r
POST/entitlements? CreateEntitlement w
POST/tags/*? TagResource w
AddTagsToCertificate w
CreateAcmeDomainValidation w
CreateAcmeEndpoint w
CreateAcmeExternalAccountBinding w
DeleteAcmeDomainValidation w
DeleteAcmeEndpoint w
DeleteAcmeExternalAccountBinding w
DeleteCertificate w
DescribeAcmeAccount r
DescribeAcmeDomainValidation r
DescribeAcmeEndpoint r
DescribeAcmeExternalAccountBinding r
DescribeCertificate r
ExportCertificate c
GetAccountConfiguration r
GetAcmeExternalAccountBindingCredentials c
GetCertificate r
ImportCertificate w
ListAcmeAccounts r
ListAcmeDomainValidations r
ListAcmeEndpoints r
ListAcmeExternalAccountBindings r
ListCertificateDomainValidations r
ListCertificates r
ListTagsForCertificate r
ListTagsForResource r
PutAccountConfiguration w
RemoveTagsFromCertificate w
RenewCertificate w
RequestCertificate w
ResendValidationEmail w
RevokeAcmeAccount w
RevokeAcmeExternalAccountBinding w
RevokeCertificate w
SearchCertificates r
TagResource w
UntagResource w
UpdateAcmeDomainValidation w
UpdateAcmeEndpoint w
UpdateCertificateOptions w
CreateCertificateAuthority w
CreateCertificateAuthorityAuditReport w
CreatePermission w
DeleteCertificateAuthority w
DeletePermission w
DeletePolicy w
DescribeCertificateAuthority r
DescribeCertificateAuthorityAuditReport r
GetCertificate r
GetCertificateAuthorityCertificate r
GetCertificateAuthorityCsr r
GetPolicy r
ImportCertificateAuthorityCertificate w
IssueCertificate w
ListCertificateAuthorities r
ListPermissions r
ListTags r
PutPolicy w
RestoreCertificateAuthority w
RevokeCertificate w
TagCertificateAuthority w
UntagCertificateAuthority w
UpdateCertificateAuthority w
POST/discoverable-records-batch? BatchGetDiscoverableRegistryRecord r
POST/discoverable-records-search? SearchDiscoverableRegistryRecords r
POST/registries/*/discoverable-records-list? ListDiscoverableRegistryRecords r
DELETE/registries/*/records/*? DeleteRegistryRecord w
DELETE/registries/*? DeleteRegistry w
DELETE/tags/+? UntagResource w
GET/registries/*/records/*? GetRegistryRecord r
GET/registries/*? GetRegistry r
GET/tags/+? ListTagsForResource r
PATCH/registries/*/records/*/status? UpdateRegistryRecordStatus w
PATCH/registries/*/records/*? UpdateRegistryRecord w
PATCH/registries/*? UpdateRegistry w
POST/registries-list? ListRegistries r
POST/registries/*/records-list? ListRegistryRecords r
POST/registries/*/records/*/submit-for-approval? SubmitRegistryRecordForApproval w
POST/registries/*/records? CreateRegistryRecord w
POST/registries? CreateRegistry w
POST/tags/+? TagResource w
DELETE/investigationGroups/*/policy? DeleteInvestigationGroupPolicy w
DELETE/investigationGroups/*? DeleteInvestigationGroup w
DELETE/tags/*? UntagResource w
GET/investigationGroups/*/policy? GetInvestigationGroupPolicy r
GET/investigationGroups/*? GetInvestigationGroup r
GET/investigationGroups? ListInvestigationGroups r
GET/tags/*? ListTagsForResource r
PATCH/investigationGroups/*? UpdateInvestigationGroup w
POST/investigationGroups/*/policy? PutInvestigationGroupPolicy w
POST/investigationGroups? CreateInvestigationGroup w
POST/tags/*? TagResource w
DELETE/scrapers/*/logging-configuration? DeleteScraperLoggingConfiguration w
DELETE/scrapers/*? DeleteScraper w
DELETE/tags/*? UntagResource w
DELETE/workspaces/*/alertmanager/definition? DeleteAlertManagerDefinition w
DELETE/workspaces/*/anomalydetectors/*? DeleteAnomalyDetector w
DELETE/workspaces/*/logging/query? DeleteQueryLoggingConfiguration w
DELETE/workspaces/*/logging? DeleteLoggingConfiguration w
DELETE/workspaces/*/policy? DeleteResourcePolicy w
DELETE/workspaces/*/rulegroupsnamespaces/*? DeleteRuleGroupsNamespace w
DELETE/workspaces/*? DeleteWorkspace w
GET/scraperconfiguration? GetDefaultScraperConfiguration r
GET/scrapers/*/logging-configuration? DescribeScraperLoggingConfiguration r
GET/scrapers/*? DescribeScraper r
GET/scrapers? ListScrapers r
GET/tags/*? ListTagsForResource r
GET/workspaces/*/alertmanager/definition? DescribeAlertManagerDefinition r
GET/workspaces/*/anomalydetectors/*? DescribeAnomalyDetector r
GET/workspaces/*/anomalydetectors? ListAnomalyDetectors r
GET/workspaces/*/configuration? DescribeWorkspaceConfiguration r
GET/workspaces/*/logging/query? DescribeQueryLoggingConfiguration r
GET/workspaces/*/logging? DescribeLoggingConfiguration r
GET/workspaces/*/policy? DescribeResourcePolicy r
GET/workspaces/*/rulegroupsnamespaces/*? DescribeRuleGroupsNamespace r
GET/workspaces/*/rulegroupsnamespaces? ListRuleGroupsNamespaces r
GET/workspaces/*? DescribeWorkspace r
GET/workspaces? ListWorkspaces r
PATCH/workspaces/*/configuration? UpdateWorkspaceConfiguration w
POST/scrapers? CreateScraper w
POST/tags/*? TagResource w
POST/workspaces/*/alertmanager/definition? CreateAlertManagerDefinition w
POST/workspaces/*/alias? UpdateWorkspaceAlias w
POST/workspaces/*/anomalydetectors? CreateAnomalyDetector w
POST/workspaces/*/logging/query? CreateQueryLoggingConfiguration w
POST/workspaces/*/logging? CreateLoggingConfiguration w
POST/workspaces/*/rulegroupsnamespaces? CreateRuleGroupsNamespace w
POST/workspaces? CreateWorkspace w
PUT/scrapers/*/logging-configuration? UpdateScraperLoggingConfiguration w
PUT/scrapers/*? UpdateScraper w
PUT/workspaces/*/alertmanager/definition? PutAlertManagerDefinition w
PUT/workspaces/*/anomalydetectors/*? PutAnomalyDetector w
PUT/workspaces/*/logging/query? UpdateQueryLoggingConfiguration w
PUT/workspaces/*/logging? UpdateLoggingConfiguration w
PUT/workspaces/*/policy? PutResourcePolicy w
PUT/workspaces/*/rulegroupsnamespaces/*? PutRuleGroupsNamespace w
DELETE/apps/*/backendenvironments/*? DeleteBackendEnvironment w
DELETE/apps/*/branches/*/jobs/*/stop? StopJob w
DELETE/apps/*/branches/*/jobs/*? DeleteJob w
DELETE/apps/*/branches/*? DeleteBranch w
DELETE/apps/*/domains/*? DeleteDomainAssociation w
DELETE/apps/*? DeleteApp w
DELETE/tags/*? UntagResource w
DELETE/webhooks/*? DeleteWebhook w
GET/apps/*/backendenvironments/*? GetBackendEnvironment r
GET/apps/*/backendenvironments? ListBackendEnvironments r
GET/apps/*/branches/*/jobs/*/artifacts? ListArtifacts r
GET/apps/*/branches/*/jobs/*? GetJob c
GET/apps/*/branches/*/jobs? ListJobs r
GET/apps/*/branches/*? GetBranch c
GET/apps/*/branches? ListBranches c
GET/apps/*/domains/*? GetDomainAssociation r
GET/apps/*/domains? ListDomainAssociations r
GET/apps/*/webhooks? ListWebhooks c
GET/apps/*? GetApp c
GET/apps? ListApps c
GET/artifacts/*? GetArtifactUrl c
GET/tags/*? ListTagsForResource r
GET/webhooks/*? GetWebhook c
POST/apps/*/accesslogs? GenerateAccessLogs w
POST/apps/*/backendenvironments? CreateBackendEnvironment w
POST/apps/*/branches/*/deployments/start? StartDeployment w
POST/apps/*/branches/*/deployments? CreateDeployment w
POST/apps/*/branches/*/jobs? StartJob w
POST/apps/*/branches/*? UpdateBranch w
POST/apps/*/branches? CreateBranch w
POST/apps/*/domains/*? UpdateDomainAssociation w
POST/apps/*/domains? CreateDomainAssociation w
POST/apps/*/webhooks? CreateWebhook w
POST/apps/*? UpdateApp w
POST/apps? CreateApp w
POST/tags/*? TagResource w
POST/webhooks/*? UpdateWebhook w
GET/backend/*/challenge/*? GetToken c
GET/backend/*/job/*/*? GetBackendJob r
POST/backend/*/api/*/details? GetBackendAPI r
POST/backend/*/api/*/generateModels? GenerateBackendAPIModels w
POST/backend/*/api/*/getModels? GetBackendAPIModels r
POST/backend/*/api/*/remove? DeleteBackendAPI w
POST/backend/*/api/*? UpdateBackendAPI w
POST/backend/*/api? CreateBackendAPI w
POST/backend/*/auth/*/details? GetBackendAuth c
POST/backend/*/auth/*/import? ImportBackendAuth w
POST/backend/*/auth/*/remove? DeleteBackendAuth w
POST/backend/*/auth/*? UpdateBackendAuth w
POST/backend/*/auth? CreateBackendAuth w
POST/backend/*/challenge/*/remove? DeleteToken w
POST/backend/*/challenge? CreateToken w
POST/backend/*/config/remove? RemoveBackendConfig w
POST/backend/*/config/update? UpdateBackendConfig w
POST/backend/*/config? CreateBackendConfig w
POST/backend/*/details? GetBackend r
POST/backend/*/environments/*/clone? CloneBackend w
POST/backend/*/environments/*/remove? DeleteBackend w
POST/backend/*/job/*/*? UpdateBackendJob w
POST/backend/*/job/*? ListBackendJobs r
POST/backend/*/remove? RemoveAllBackends w
POST/backend/*/storage/*/details? GetBackendStorage r
POST/backend/*/storage/*/import? ImportBackendStorage w
POST/backend/*/storage/*/remove? DeleteBackendStorage w
POST/backend/*/storage/*? UpdateBackendStorage w
POST/backend/*/storage? CreateBackendStorage w
POST/backend? CreateBackend w
POST/s3Buckets? ListS3Buckets r
DELETE/app/*/environment/*/components/*? DeleteComponent w
DELETE/app/*/environment/*/forms/*? DeleteForm w
DELETE/app/*/environment/*/themes/*? DeleteTheme w
DELETE/tags/*? UntagResource w
GET/app/*/environment/*/codegen-jobs/*? GetCodegenJob c
GET/app/*/environment/*/codegen-jobs? ListCodegenJobs r
GET/app/*/environment/*/components/*? GetComponent r
GET/app/*/environment/*/components? ListComponents r
GET/app/*/environment/*/forms/*? GetForm r
GET/app/*/environment/*/forms? ListForms r
GET/app/*/environment/*/metadata? GetMetadata r
GET/app/*/environment/*/themes/*? GetTheme r
GET/app/*/environment/*/themes? ListThemes r
GET/export/app/*/environment/*/components? ExportComponents w
GET/export/app/*/environment/*/forms? ExportForms w
GET/export/app/*/environment/*/themes? ExportThemes w
GET/tags/*? ListTagsForResource r
PATCH/app/*/environment/*/components/*? UpdateComponent w
PATCH/app/*/environment/*/forms/*? UpdateForm w
PATCH/app/*/environment/*/themes/*? UpdateTheme w
POST/app/*/environment/*/codegen-jobs? StartCodegenJob w
POST/app/*/environment/*/components? CreateComponent w
POST/app/*/environment/*/forms? CreateForm w
POST/app/*/environment/*/themes? CreateTheme w
POST/tags/*? TagResource w
POST/tokens/*/refresh? RefreshToken w
POST/tokens/*? ExchangeCodeForToken w
PUT/app/*/environment/*/metadata/features/*? PutMetadataFlag w
DELETE/apikeys/*? DeleteApiKey w
DELETE/clientcertificates/*? DeleteClientCertificate w
DELETE/domainnameaccessassociations/*? DeleteDomainNameAccessAssociation w
DELETE/domainnames/*/basepathmappings/*? DeleteBasePathMapping w
DELETE/domainnames/*? DeleteDomainName w
DELETE/restapis/*/authorizers/*? DeleteAuthorizer w
DELETE/restapis/*/deployments/*? DeleteDeployment w
DELETE/restapis/*/documentation/parts/*? DeleteDocumentationPart w
DELETE/restapis/*/documentation/versions/*? DeleteDocumentationVersion w
DELETE/restapis/*/gatewayresponses/*? DeleteGatewayResponse w
DELETE/restapis/*/models/*? DeleteModel w
DELETE/restapis/*/requestvalidators/*? DeleteRequestValidator w
DELETE/restapis/*/resources/*/methods/*/integration/responses/*? DeleteIntegrationResponse w
DELETE/restapis/*/resources/*/methods/*/integration? DeleteIntegration w
DELETE/restapis/*/resources/*/methods/*/responses/*? DeleteMethodResponse w
DELETE/restapis/*/resources/*/methods/*? DeleteMethod w
DELETE/restapis/*/resources/*? DeleteResource w
DELETE/restapis/*/stages/*/cache/authorizers? FlushStageAuthorizersCache w
DELETE/restapis/*/stages/*/cache/data? FlushStageCache w
DELETE/restapis/*/stages/*? DeleteStage w
DELETE/restapis/*? DeleteRestApi w
DELETE/tags/*? UntagResource w
DELETE/usageplans/*/keys/*? DeleteUsagePlanKey w
DELETE/usageplans/*? DeleteUsagePlan w
DELETE/vpclinks/*? DeleteVpcLink w
GET/account? GetAccount r
GET/apikeys/*? GetApiKey r  includeValue
GET/apikeys? GetApiKeys r  includeValues
GET/clientcertificates/*? GetClientCertificate r
GET/clientcertificates? GetClientCertificates r
GET/domainnameaccessassociations? GetDomainNameAccessAssociations r
GET/domainnames/*/basepathmappings/*? GetBasePathMapping r
GET/domainnames/*/basepathmappings? GetBasePathMappings r
GET/domainnames/*? GetDomainName r
GET/domainnames? GetDomainNames r
GET/restapis/*/authorizers/*? GetAuthorizer r
GET/restapis/*/authorizers? GetAuthorizers r
GET/restapis/*/deployments/*? GetDeployment r
GET/restapis/*/deployments? GetDeployments r
GET/restapis/*/documentation/parts/*? GetDocumentationPart r
GET/restapis/*/documentation/parts? GetDocumentationParts r
GET/restapis/*/documentation/versions/*? GetDocumentationVersion r
GET/restapis/*/documentation/versions? GetDocumentationVersions r
GET/restapis/*/gatewayresponses/*? GetGatewayResponse r
GET/restapis/*/gatewayresponses? GetGatewayResponses r
GET/restapis/*/models/*/default_template? GetModelTemplate r
GET/restapis/*/models/*? GetModel r
GET/restapis/*/models? GetModels r
GET/restapis/*/requestvalidators/*? GetRequestValidator r
GET/restapis/*/requestvalidators? GetRequestValidators r
GET/restapis/*/resources/*/methods/*/integration/responses/*? GetIntegrationResponse r
GET/restapis/*/resources/*/methods/*/integration? GetIntegration r
GET/restapis/*/resources/*/methods/*/responses/*? GetMethodResponse r
GET/restapis/*/resources/*/methods/*? GetMethod r
GET/restapis/*/resources/*? GetResource r
GET/restapis/*/resources? GetResources r
GET/restapis/*/stages/*/exports/*? GetExport r
GET/restapis/*/stages/*/sdks/*? GetSdk r
GET/restapis/*/stages/*? GetStage r
GET/restapis/*/stages? GetStages r
GET/restapis/*? GetRestApi r
GET/restapis? GetRestApis r
GET/sdktypes/*? GetSdkType r
GET/sdktypes? GetSdkTypes r
GET/tags/*? GetTags r
GET/usageplans/*/keys/*? GetUsagePlanKey c
GET/usageplans/*/keys? GetUsagePlanKeys c
GET/usageplans/*/usage? GetUsage r
GET/usageplans/*? GetUsagePlan r
GET/usageplans? GetUsagePlans r
GET/vpclinks/*? GetVpcLink r
GET/vpclinks? GetVpcLinks r
PATCH/account? UpdateAccount w
PATCH/apikeys/*? UpdateApiKey w
PATCH/clientcertificates/*? UpdateClientCertificate w
PATCH/domainnames/*/basepathmappings/*? UpdateBasePathMapping w
PATCH/domainnames/*? UpdateDomainName w
PATCH/restapis/*/authorizers/*? UpdateAuthorizer w
PATCH/restapis/*/deployments/*? UpdateDeployment w
PATCH/restapis/*/documentation/parts/*? UpdateDocumentationPart w
PATCH/restapis/*/documentation/versions/*? UpdateDocumentationVersion w
PATCH/restapis/*/gatewayresponses/*? UpdateGatewayResponse w
PATCH/restapis/*/models/*? UpdateModel w
PATCH/restapis/*/requestvalidators/*? UpdateRequestValidator w
PATCH/restapis/*/resources/*/methods/*/integration/responses/*? UpdateIntegrationResponse w
PATCH/restapis/*/resources/*/methods/*/integration? UpdateIntegration w
PATCH/restapis/*/resources/*/methods/*/responses/*? UpdateMethodResponse w
PATCH/restapis/*/resources/*/methods/*? UpdateMethod w
PATCH/restapis/*/resources/*? UpdateResource w
PATCH/restapis/*/stages/*? UpdateStage w
PATCH/restapis/*? UpdateRestApi w
PATCH/usageplans/*/keys/*/usage? UpdateUsage w
PATCH/usageplans/*? UpdateUsagePlan w
PATCH/vpclinks/*? UpdateVpcLink w
POST/apikeys? CreateApiKey w
POST/apikeys?mode=import ImportApiKeys w
POST/clientcertificates? GenerateClientCertificate w
POST/domainnameaccessassociations? CreateDomainNameAccessAssociation w
POST/domainnames/*/basepathmappings? CreateBasePathMapping w
POST/domainnames? CreateDomainName w
POST/rejectdomainnameaccessassociations? RejectDomainNameAccessAssociation w
POST/restapis/*/authorizers/*? TestInvokeAuthorizer w
POST/restapis/*/authorizers? CreateAuthorizer w
POST/restapis/*/deployments? CreateDeployment w
POST/restapis/*/documentation/parts? CreateDocumentationPart w
POST/restapis/*/documentation/versions? CreateDocumentationVersion w
POST/restapis/*/models? CreateModel w
POST/restapis/*/requestvalidators? CreateRequestValidator w
POST/restapis/*/resources/*/methods/*? TestInvokeMethod w
POST/restapis/*/resources/*? CreateResource w
POST/restapis/*/stages? CreateStage w
POST/restapis? CreateRestApi w
POST/restapis?mode=import ImportRestApi w
POST/usageplans/*/keys? CreateUsagePlanKey w
POST/usageplans? CreateUsagePlan w
POST/vpclinks? CreateVpcLink w
PUT/restapis/*/documentation/parts? ImportDocumentationParts w
PUT/restapis/*/gatewayresponses/*? PutGatewayResponse w
PUT/restapis/*/resources/*/methods/*/integration/responses/*? PutIntegrationResponse w
PUT/restapis/*/resources/*/methods/*/integration? PutIntegration w
PUT/restapis/*/resources/*/methods/*/responses/*? PutMethodResponse w
PUT/restapis/*/resources/*/methods/*? PutMethod w
PUT/restapis/*? PutRestApi w
PUT/tags/*? TagResource w
DELETE/v2/apis/*/authorizers/*? DeleteAuthorizer w
DELETE/v2/apis/*/cors? DeleteCorsConfiguration w
DELETE/v2/apis/*/deployments/*? DeleteDeployment w
DELETE/v2/apis/*/integrations/*/integrationresponses/*? DeleteIntegrationResponse w
DELETE/v2/apis/*/integrations/*? DeleteIntegration w
DELETE/v2/apis/*/models/*? DeleteModel w
DELETE/v2/apis/*/routes/*/requestparameters/*? DeleteRouteRequestParameter w
DELETE/v2/apis/*/routes/*/routeresponses/*? DeleteRouteResponse w
DELETE/v2/apis/*/routes/*? DeleteRoute w
DELETE/v2/apis/*/stages/*/accesslogsettings? DeleteAccessLogSettings w
DELETE/v2/apis/*/stages/*/cache/authorizers? ResetAuthorizersCache w
DELETE/v2/apis/*/stages/*/routesettings/*? DeleteRouteSettings w
DELETE/v2/apis/*/stages/*? DeleteStage w
DELETE/v2/apis/*? DeleteApi w
DELETE/v2/domainnames/*/apimappings/*? DeleteApiMapping w
DELETE/v2/domainnames/*/routingrules/*? DeleteRoutingRule w
DELETE/v2/domainnames/*? DeleteDomainName w
DELETE/v2/portalproducts/*/productpages/*? DeleteProductPage w
DELETE/v2/portalproducts/*/productrestendpointpages/*? DeleteProductRestEndpointPage w
DELETE/v2/portalproducts/*/sharingpolicy? DeletePortalProductSharingPolicy w
DELETE/v2/portalproducts/*? DeletePortalProduct w
DELETE/v2/portals/*/publish? DisablePortal w
DELETE/v2/portals/*? DeletePortal w
DELETE/v2/tags/*? UntagResource w
DELETE/v2/vpclinks/*? DeleteVpcLink w
GET/v2/apis/*/authorizers/*? GetAuthorizer r
GET/v2/apis/*/authorizers? GetAuthorizers r
GET/v2/apis/*/deployments/*? GetDeployment r
GET/v2/apis/*/deployments? GetDeployments r
GET/v2/apis/*/exports/*? ExportApi w
GET/v2/apis/*/integrations/*/integrationresponses/*? GetIntegrationResponse r
GET/v2/apis/*/integrations/*/integrationresponses? GetIntegrationResponses r
GET/v2/apis/*/integrations/*? GetIntegration r
GET/v2/apis/*/integrations? GetIntegrations r
GET/v2/apis/*/models/*/template? GetModelTemplate r
GET/v2/apis/*/models/*? GetModel r
GET/v2/apis/*/models? GetModels r
GET/v2/apis/*/routes/*/routeresponses/*? GetRouteResponse r
GET/v2/apis/*/routes/*/routeresponses? GetRouteResponses r
GET/v2/apis/*/routes/*? GetRoute r
GET/v2/apis/*/routes? GetRoutes r
GET/v2/apis/*/stages/*? GetStage r
GET/v2/apis/*/stages? GetStages r
GET/v2/apis/*? GetApi r
GET/v2/apis? GetApis r
GET/v2/domainnames/*/apimappings/*? GetApiMapping r
GET/v2/domainnames/*/apimappings? GetApiMappings r
GET/v2/domainnames/*/routingrules/*? GetRoutingRule r
GET/v2/domainnames/*/routingrules? ListRoutingRules r
GET/v2/domainnames/*? GetDomainName r
GET/v2/domainnames? GetDomainNames r
GET/v2/portalproducts/*/productpages/*? GetProductPage r
GET/v2/portalproducts/*/productpages? ListProductPages r
GET/v2/portalproducts/*/productrestendpointpages/*? GetProductRestEndpointPage r
GET/v2/portalproducts/*/productrestendpointpages? ListProductRestEndpointPages r
GET/v2/portalproducts/*/sharingpolicy? GetPortalProductSharingPolicy r
GET/v2/portalproducts/*? GetPortalProduct r
GET/v2/portalproducts? ListPortalProducts r
GET/v2/portals/*? GetPortal r
GET/v2/portals? ListPortals r
GET/v2/tags/*? GetTags r
GET/v2/vpclinks/*? GetVpcLink r
GET/v2/vpclinks? GetVpcLinks r
PATCH/v2/apis/*/authorizers/*? UpdateAuthorizer w
PATCH/v2/apis/*/deployments/*? UpdateDeployment w
PATCH/v2/apis/*/integrations/*/integrationresponses/*? UpdateIntegrationResponse w
PATCH/v2/apis/*/integrations/*? UpdateIntegration w
PATCH/v2/apis/*/models/*? UpdateModel w
PATCH/v2/apis/*/routes/*/routeresponses/*? UpdateRouteResponse w
PATCH/v2/apis/*/routes/*? UpdateRoute w
PATCH/v2/apis/*/stages/*? UpdateStage w
PATCH/v2/apis/*? UpdateApi w
PATCH/v2/domainnames/*/apimappings/*? UpdateApiMapping w
PATCH/v2/domainnames/*? UpdateDomainName w
PATCH/v2/portalproducts/*/productpages/*? UpdateProductPage w
PATCH/v2/portalproducts/*/productrestendpointpages/*? UpdateProductRestEndpointPage w
PATCH/v2/portalproducts/*? UpdatePortalProduct w
PATCH/v2/portals/*? UpdatePortal w
PATCH/v2/vpclinks/*? UpdateVpcLink w
POST/v2/apis/*/authorizers? CreateAuthorizer w
POST/v2/apis/*/deployments? CreateDeployment w
POST/v2/apis/*/integrations/*/integrationresponses? CreateIntegrationResponse w
POST/v2/apis/*/integrations? CreateIntegration w
POST/v2/apis/*/models? CreateModel w
POST/v2/apis/*/routes/*/routeresponses? CreateRouteResponse w
POST/v2/apis/*/routes? CreateRoute w
POST/v2/apis/*/stages? CreateStage w
POST/v2/apis? CreateApi w
POST/v2/domainnames/*/apimappings? CreateApiMapping w
POST/v2/domainnames/*/routingrules? CreateRoutingRule w
POST/v2/domainnames? CreateDomainName w
POST/v2/portalproducts/*/productpages? CreateProductPage w
POST/v2/portalproducts/*/productrestendpointpages? CreateProductRestEndpointPage w
POST/v2/portalproducts? CreatePortalProduct w
POST/v2/portals/*/preview? PreviewPortal w
POST/v2/portals/*/publish? PublishPortal w
POST/v2/portals? CreatePortal w
POST/v2/tags/*? TagResource w
POST/v2/vpclinks? CreateVpcLink w
PUT/v2/apis/*? ReimportApi w
PUT/v2/apis? ImportApi w
PUT/v2/domainnames/*/routingrules/*? PutRoutingRule w
PUT/v2/portalproducts/*/sharingpolicy? PutPortalProductSharingPolicy w
DELETE/applications/*/configurationprofiles/*/hostedconfigurationversions/*? DeleteHostedConfigurationVersion w
DELETE/applications/*/configurationprofiles/*? DeleteConfigurationProfile w
DELETE/applications/*/environments/*/deployments/*? StopDeployment w
DELETE/applications/*/environments/*? DeleteEnvironment w
DELETE/applications/*/experimentdefinitions/*? DeleteExperimentDefinition w
DELETE/applications/*? DeleteApplication w
DELETE/deployementstrategies/*? DeleteDeploymentStrategy w
DELETE/extensionassociations/*? DeleteExtensionAssociation w
DELETE/extensions/*? DeleteExtension w
DELETE/tags/*? UntagResource w
GET/applications/*/configurationprofiles/*/hostedconfigurationversions/*? GetHostedConfigurationVersion r
GET/applications/*/configurationprofiles/*/hostedconfigurationversions? ListHostedConfigurationVersions r
GET/applications/*/configurationprofiles/*? GetConfigurationProfile r
GET/applications/*/configurationprofiles? ListConfigurationProfiles r
GET/applications/*/environments/*/configurations/*? GetConfiguration r
GET/applications/*/environments/*/deployments/*? GetDeployment r
GET/applications/*/environments/*/deployments? ListDeployments r
GET/applications/*/environments/*? GetEnvironment r
GET/applications/*/environments? ListEnvironments r
GET/applications/*/experimentdefinitions/*/experimentruns/*/events? ListExperimentRunEvents r
GET/applications/*/experimentdefinitions/*/experimentruns/*? GetExperimentRun r
GET/applications/*/experimentdefinitions/*/experimentruns? ListExperimentRuns r
GET/applications/*/experimentdefinitions/*? GetExperimentDefinition r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/deploymentstrategies/*? GetDeploymentStrategy r
GET/deploymentstrategies? ListDeploymentStrategies r
GET/experimentdefinitions? ListExperimentDefinitions r
GET/extensionassociations/*? GetExtensionAssociation r
GET/extensionassociations? ListExtensionAssociations r
GET/extensions/*? GetExtension r
GET/extensions? ListExtensions r
GET/settings? GetAccountSettings r
GET/tags/*? ListTagsForResource r
PATCH/applications/*/configurationprofiles/*? UpdateConfigurationProfile w
PATCH/applications/*/environments/*? UpdateEnvironment w
PATCH/applications/*/experimentdefinitions/*/experimentruns/*/stop? StopExperimentRun w
PATCH/applications/*/experimentdefinitions/*/experimentruns/*/update? UpdateExperimentRun w
PATCH/applications/*/experimentdefinitions/*? UpdateExperimentDefinition w
PATCH/applications/*? UpdateApplication w
PATCH/deploymentstrategies/*? UpdateDeploymentStrategy w
PATCH/extensionassociations/*? UpdateExtensionAssociation w
PATCH/extensions/*? UpdateExtension w
PATCH/settings? UpdateAccountSettings w
POST/applications/*/configurationprofiles/*/hostedconfigurationversions? CreateHostedConfigurationVersion w
POST/applications/*/configurationprofiles/*/validators? ValidateConfiguration w
POST/applications/*/configurationprofiles? CreateConfigurationProfile w
POST/applications/*/environments/*/deployments? StartDeployment w
POST/applications/*/environments? CreateEnvironment w
POST/applications/*/experimentdefinitions/*/experimentruns? StartExperimentRun w
POST/applications/*/experimentdefinitions? CreateExperimentDefinition w
POST/applications? CreateApplication w
POST/deploymentstrategies? CreateDeploymentStrategy w
POST/extensionassociations? CreateExtensionAssociation w
POST/extensions? CreateExtension w
POST/tags/*? TagResource w
GET/configuration? GetLatestConfiguration r
POST/configurationsessions? StartConfigurationSession w
DELETE/appbundles/*/appauthorizations/*? DeleteAppAuthorization w
DELETE/appbundles/*/ingestions/*/ingestiondestinations/*? DeleteIngestionDestination w
DELETE/appbundles/*/ingestions/*? DeleteIngestion w
DELETE/appbundles/*? DeleteAppBundle w
DELETE/tags/*? UntagResource w
GET/appbundles/*/appauthorizations/*? GetAppAuthorization r
GET/appbundles/*/appauthorizations? ListAppAuthorizations r
GET/appbundles/*/ingestions/*/ingestiondestinations/*? GetIngestionDestination r
GET/appbundles/*/ingestions/*/ingestiondestinations? ListIngestionDestinations r
GET/appbundles/*/ingestions/*? GetIngestion r
GET/appbundles/*/ingestions? ListIngestions r
GET/appbundles/*? GetAppBundle r
GET/appbundles? ListAppBundles r
GET/tags/*? ListTagsForResource r
PATCH/appbundles/*/appauthorizations/*? UpdateAppAuthorization w
PATCH/appbundles/*/ingestions/*/ingestiondestinations/*? UpdateIngestionDestination w
POST/appbundles/*/appauthorizations/*/connect? ConnectAppAuthorization w
POST/appbundles/*/appauthorizations? CreateAppAuthorization w
POST/appbundles/*/ingestions/*/ingestiondestinations? CreateIngestionDestination w
POST/appbundles/*/ingestions/*/start? StartIngestion w
POST/appbundles/*/ingestions/*/stop? StopIngestion w
POST/appbundles/*/ingestions? CreateIngestion w
POST/appbundles? CreateAppBundle w
POST/tags/*? TagResource w
POST/useraccess/batchget? BatchGetUserAccessTasks w
POST/useraccess/start? StartUserAccessTasks w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/cancel-flow-executions? CancelFlowExecutions w
POST/create-connector-profile? CreateConnectorProfile w
POST/create-flow? CreateFlow w
POST/delete-connector-profile? DeleteConnectorProfile w
POST/delete-flow? DeleteFlow w
POST/describe-connector-entity? DescribeConnectorEntity r
POST/describe-connector-profiles? DescribeConnectorProfiles r
POST/describe-connector? DescribeConnector r
POST/describe-connectors? DescribeConnectors r
POST/describe-flow-execution-records? DescribeFlowExecutionRecords r
POST/describe-flow? DescribeFlow r
POST/list-connector-entities? ListConnectorEntities r
POST/list-connectors? ListConnectors r
POST/list-flows? ListFlows r
POST/register-connector? RegisterConnector w
POST/reset-connector-metadata-cache? ResetConnectorMetadataCache w
POST/start-flow? StartFlow w
POST/stop-flow? StopFlow w
POST/tags/*? TagResource w
POST/unregister-connector? UnregisterConnector w
POST/update-connector-profile? UpdateConnectorProfile w
POST/update-connector-registration? UpdateConnectorRegistration w
POST/update-flow? UpdateFlow w
DELETE/applications/*? DeleteApplication w
DELETE/dataIntegrations/*? DeleteDataIntegration w
DELETE/eventIntegrations/*? DeleteEventIntegration w
DELETE/tags/*? UntagResource w
GET/applications/*/associations? ListApplicationAssociations r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/dataIntegrations/*/associations? ListDataIntegrationAssociations r
GET/dataIntegrations/*? GetDataIntegration r
GET/dataIntegrations? ListDataIntegrations r
GET/eventIntegrations/*/associations? ListEventIntegrationAssociations r
GET/eventIntegrations/*? GetEventIntegration r
GET/eventIntegrations? ListEventIntegrations r
GET/tags/*? ListTagsForResource r
PATCH/applications/*? UpdateApplication w
PATCH/dataIntegrations/*/associations/*? UpdateDataIntegrationAssociation w
PATCH/dataIntegrations/*? UpdateDataIntegration w
PATCH/eventIntegrations/*? UpdateEventIntegration w
POST/applications? CreateApplication w
POST/dataIntegrations/*/associations? CreateDataIntegrationAssociation w
POST/dataIntegrations? CreateDataIntegration w
POST/eventIntegrations? CreateEventIntegration w
POST/tags/*? TagResource w
DeleteScalingPolicy w
DeleteScheduledAction w
DeregisterScalableTarget w
DescribeScalableTargets r
DescribeScalingActivities r
DescribeScalingPolicies r
DescribeScheduledActions r
GetPredictiveScalingForecast r
ListTagsForResource r
PutScalingPolicy w
PutScheduledAction w
RegisterScalableTarget w
TagResource w
UntagResource w
AddWorkload w
CreateApplication w
CreateComponent w
CreateLogPattern w
DeleteApplication w
DeleteComponent w
DeleteLogPattern w
DescribeApplication r
DescribeComponent r
DescribeComponentConfiguration r
DescribeComponentConfigurationRecommendation r
DescribeLogPattern r
DescribeObservation r
DescribeProblem r
DescribeProblemObservations r
DescribeWorkload r
ListApplications r
ListComponents r
ListConfigurationHistory r
ListLogPatternSets r
ListLogPatterns r
ListProblems r
ListTagsForResource r
ListWorkloads r
RemoveWorkload w
TagResource w
UntagResource w
UpdateApplication w
UpdateComponent w
UpdateComponentConfiguration w
UpdateLogPattern w
UpdateProblem w
UpdateWorkload w
DELETE/grouping-configuration? DeleteGroupingConfiguration w
DELETE/slo/*? DeleteServiceLevelObjective w
GET/services? ListServices r
GET/slo/*/exclusion-windows? ListServiceLevelObjectiveExclusionWindows r
GET/slo/*? GetServiceLevelObjective r
GET/tags? ListTagsForResource r
PATCH/exclusion-windows? BatchUpdateExclusionWindows w
PATCH/slo/*? UpdateServiceLevelObjective w
POST/auditFindings? ListAuditFindings r
POST/batch-delete-instrumentation-configurations? BatchDeleteInstrumentationConfigurations w
POST/budget-report? BatchGetServiceLevelObjectiveBudgetReport r
POST/create-instrumentation-configuration? CreateInstrumentationConfiguration w
POST/delete-instrumentation-configuration? DeleteInstrumentationConfiguration w
POST/events? ListEntityEvents r
POST/get-instrumentation-configuration-status? GetInstrumentationConfigurationStatus r
POST/get-instrumentation-configuration? GetInstrumentationConfiguration r
POST/grouping-attribute-definitions? ListGroupingAttributeDefinitions r
POST/list-instrumentation-configurations? ListInstrumentationConfigurations r
POST/report-instrumentation-configuration-status? ReportInstrumentationConfigurationStatus w
POST/service-dependencies? ListServiceDependencies r
POST/service-dependents? ListServiceDependents r
POST/service-operations? ListServiceOperations r
POST/service/states? ListServiceStates r
POST/service? GetService r
POST/slo? CreateServiceLevelObjective w
POST/slos? ListServiceLevelObjectives r
POST/start-discovery? StartDiscovery w
POST/tag-resource? TagResource w
POST/untag-resource? UntagResource w
PUT/grouping-configuration? PutGroupingConfiguration w
DELETE/reportDefinition/*? DeleteReportDefinition w
GET/reportDefinition/*? GetReportDefinition r
GET/reportDefinition? ListReportDefinitions r
POST/importApplicationUsage? ImportApplicationUsage w
POST/reportDefinition? PutReportDefinition w
PUT/reportDefinition/*? UpdateReportDefinition w
DELETE/v20190125/meshes/*/virtualGateway/*/gatewayRoutes/*? DeleteGatewayRoute w
DELETE/v20190125/meshes/*/virtualGateways/*? DeleteVirtualGateway w
DELETE/v20190125/meshes/*/virtualNodes/*? DeleteVirtualNode w
DELETE/v20190125/meshes/*/virtualRouter/*/routes/*? DeleteRoute w
DELETE/v20190125/meshes/*/virtualRouters/*? DeleteVirtualRouter w
DELETE/v20190125/meshes/*/virtualServices/*? DeleteVirtualService w
DELETE/v20190125/meshes/*? DeleteMesh w
GET/v20190125/meshes/*/virtualGateway/*/gatewayRoutes/*? DescribeGatewayRoute r
GET/v20190125/meshes/*/virtualGateway/*/gatewayRoutes? ListGatewayRoutes r
GET/v20190125/meshes/*/virtualGateways/*? DescribeVirtualGateway r
GET/v20190125/meshes/*/virtualGateways? ListVirtualGateways r
GET/v20190125/meshes/*/virtualNodes/*? DescribeVirtualNode r
GET/v20190125/meshes/*/virtualNodes? ListVirtualNodes r
GET/v20190125/meshes/*/virtualRouter/*/routes/*? DescribeRoute r
GET/v20190125/meshes/*/virtualRouter/*/routes? ListRoutes r
GET/v20190125/meshes/*/virtualRouters/*? DescribeVirtualRouter r
GET/v20190125/meshes/*/virtualRouters? ListVirtualRouters r
GET/v20190125/meshes/*/virtualServices/*? DescribeVirtualService r
GET/v20190125/meshes/*/virtualServices? ListVirtualServices r
GET/v20190125/meshes/*? DescribeMesh r
GET/v20190125/meshes? ListMeshes r
GET/v20190125/tags? ListTagsForResource r
PUT/v20190125/meshes/*/virtualGateway/*/gatewayRoutes/*? UpdateGatewayRoute w
PUT/v20190125/meshes/*/virtualGateway/*/gatewayRoutes? CreateGatewayRoute w
PUT/v20190125/meshes/*/virtualGateways/*? UpdateVirtualGateway w
PUT/v20190125/meshes/*/virtualGateways? CreateVirtualGateway w
PUT/v20190125/meshes/*/virtualNodes/*? UpdateVirtualNode w
PUT/v20190125/meshes/*/virtualNodes? CreateVirtualNode w
PUT/v20190125/meshes/*/virtualRouter/*/routes/*? UpdateRoute w
PUT/v20190125/meshes/*/virtualRouter/*/routes? CreateRoute w
PUT/v20190125/meshes/*/virtualRouters/*? UpdateVirtualRouter w
PUT/v20190125/meshes/*/virtualRouters? CreateVirtualRouter w
PUT/v20190125/meshes/*/virtualServices/*? UpdateVirtualService w
PUT/v20190125/meshes/*/virtualServices? CreateVirtualService w
PUT/v20190125/meshes/*? UpdateMesh w
PUT/v20190125/meshes? CreateMesh w
PUT/v20190125/tag? TagResource w
PUT/v20190125/untag? UntagResource w
AssociateCustomDomain w
CreateAutoScalingConfiguration w
CreateConnection w
CreateObservabilityConfiguration w
CreateService w
CreateVpcConnector w
CreateVpcIngressConnection w
DeleteAutoScalingConfiguration w
DeleteConnection w
DeleteObservabilityConfiguration w
DeleteService w
DeleteVpcConnector w
DeleteVpcIngressConnection w
DescribeAutoScalingConfiguration r
DescribeCustomDomains r
DescribeObservabilityConfiguration r
DescribeService r
DescribeVpcConnector r
DescribeVpcIngressConnection r
DisassociateCustomDomain w
ListAutoScalingConfigurations r
ListConnections r
ListObservabilityConfigurations r
ListOperations r
ListServices r
ListServicesForAutoScalingConfiguration r
ListTagsForResource r
ListVpcConnectors r
ListVpcIngressConnections r
PauseService w
ResumeService w
StartDeployment w
TagResource w
UntagResource w
UpdateDefaultAutoScalingConfiguration w
UpdateService w
UpdateVpcIngressConnection w
AssociateAppBlockBuilderAppBlock w
AssociateApplicationFleet w
AssociateApplicationToEntitlement w
AssociateFleet w
AssociateSoftwareToImageBuilder w
BatchAssociateUserStack w
BatchDisassociateUserStack w
CopyImage w
CreateAppBlock w
CreateAppBlockBuilder w
CreateAppBlockBuilderStreamingURL w
CreateApplication w
CreateDirectoryConfig w
CreateEntitlement w
CreateExportImageTask w
CreateFleet w
CreateImageBuilder w
CreateImageBuilderStreamingURL w
CreateImportedImage w
CreateStack w
CreateStreamingURL w
CreateThemeForStack w
CreateUpdatedImage w
CreateUsageReportSubscription w
CreateUser w
DeleteAppBlock w
DeleteAppBlockBuilder w
DeleteApplication w
DeleteDirectoryConfig w
DeleteEntitlement w
DeleteFleet w
DeleteImage w
DeleteImageBuilder w
DeleteImagePermissions w
DeleteStack w
DeleteThemeForStack w
DeleteUsageReportSubscription w
DeleteUser w
DescribeAppBlockBuilderAppBlockAssociations r
DescribeAppBlockBuilders r
DescribeAppBlocks r
DescribeAppLicenseUsage r
DescribeApplicationFleetAssociations r
DescribeApplications r
DescribeDirectoryConfigs c
DescribeEntitlements r
DescribeFleets r
DescribeImageBuilders r
DescribeImagePermissions r
DescribeImages r
DescribeSessions r
DescribeSoftwareAssociations r
DescribeStacks r
DescribeThemeForStack r
DescribeUsageReportSubscriptions r
DescribeUserStackAssociations r
DescribeUsers r
DisableUser w
DisassociateAppBlockBuilderAppBlock w
DisassociateApplicationFleet w
DisassociateApplicationFromEntitlement w
DisassociateFleet w
DisassociateSoftwareFromImageBuilder w
DrainSessionInstance w
EnableUser w
ExpireSession w
GetExportImageTask r
ListAssociatedFleets r
ListAssociatedStacks r
ListEntitledApplications r
ListExportImageTasks r
ListTagsForResource r
StartAppBlockBuilder w
StartFleet w
StartImageBuilder w
StartSoftwareDeploymentToImageBuilder w
StopAppBlockBuilder w
StopFleet w
StopImageBuilder w
TagResource w
UntagResource w
UpdateAppBlockBuilder w
UpdateApplication w
UpdateDirectoryConfig w
UpdateEntitlement w
UpdateFleet w
UpdateImagePermissions w
UpdateStack w
UpdateThemeForStack w
DELETE/v1/apis/*/ApiCaches? DeleteApiCache w
DELETE/v1/apis/*/FlushCache? FlushApiCache w
DELETE/v1/apis/*/apikeys/*? DeleteApiKey w
DELETE/v1/apis/*/datasources/*? DeleteDataSource w
DELETE/v1/apis/*/functions/*? DeleteFunction w
DELETE/v1/apis/*/types/*/resolvers/*? DeleteResolver w
DELETE/v1/apis/*/types/*? DeleteType w
DELETE/v1/apis/*? DeleteGraphqlApi w
DELETE/v1/domainnames/*/apiassociation? DisassociateApi w
DELETE/v1/domainnames/*? DeleteDomainName w
DELETE/v1/mergedApis/*/sourceApiAssociations/*? DisassociateSourceGraphqlApi w
DELETE/v1/sourceApis/*/mergedApiAssociations/*? DisassociateMergedGraphqlApi w
DELETE/v1/tags/*? UntagResource w
DELETE/v2/apis/*/channelNamespaces/*? DeleteChannelNamespace w
DELETE/v2/apis/*? DeleteApi w
GET/v1/apis/*/ApiCaches? GetApiCache r
GET/v1/apis/*/apikeys? ListApiKeys c
GET/v1/apis/*/datasources/*? GetDataSource r
GET/v1/apis/*/datasources? ListDataSources r
GET/v1/apis/*/environmentVariables? GetGraphqlApiEnvironmentVariables r
GET/v1/apis/*/functions/*/resolvers? ListResolversByFunction r
GET/v1/apis/*/functions/*? GetFunction r
GET/v1/apis/*/functions? ListFunctions r
GET/v1/apis/*/schema? GetIntrospectionSchema r
GET/v1/apis/*/schemacreation? GetSchemaCreationStatus r
GET/v1/apis/*/sourceApiAssociations? ListSourceApiAssociations r
GET/v1/apis/*/types/*/resolvers/*? GetResolver r
GET/v1/apis/*/types/*/resolvers? ListResolvers r
GET/v1/apis/*/types/*? GetType r
GET/v1/apis/*/types? ListTypes r
GET/v1/apis/*? GetGraphqlApi r
GET/v1/apis? ListGraphqlApis r
GET/v1/datasources/introspections/*? GetDataSourceIntrospection r
GET/v1/domainnames/*/apiassociation? GetApiAssociation r
GET/v1/domainnames/*? GetDomainName r
GET/v1/domainnames? ListDomainNames r
GET/v1/mergedApis/*/sourceApiAssociations/*/types? ListTypesByAssociation r
GET/v1/mergedApis/*/sourceApiAssociations/*? GetSourceApiAssociation r
GET/v1/tags/*? ListTagsForResource r
GET/v2/apis/*/channelNamespaces/*? GetChannelNamespace r
GET/v2/apis/*/channelNamespaces? ListChannelNamespaces r
GET/v2/apis/*? GetApi r
GET/v2/apis? ListApis r
POST/v1/apis/*/ApiCaches/update? UpdateApiCache w
POST/v1/apis/*/ApiCaches? CreateApiCache w
POST/v1/apis/*/apikeys/*? UpdateApiKey w
POST/v1/apis/*/apikeys? CreateApiKey w
POST/v1/apis/*/datasources/*? UpdateDataSource w
POST/v1/apis/*/datasources? CreateDataSource w
POST/v1/apis/*/functions/*? UpdateFunction w
POST/v1/apis/*/functions? CreateFunction w
POST/v1/apis/*/schemacreation? StartSchemaCreation w
POST/v1/apis/*/types/*/resolvers/*? UpdateResolver w
POST/v1/apis/*/types/*/resolvers? CreateResolver w
POST/v1/apis/*/types/*? UpdateType w
POST/v1/apis/*/types? CreateType w
POST/v1/apis/*? UpdateGraphqlApi w
POST/v1/apis? CreateGraphqlApi w
POST/v1/dataplane-evaluatecode? EvaluateCode w
POST/v1/dataplane-evaluatetemplate? EvaluateMappingTemplate w
POST/v1/datasources/introspections? StartDataSourceIntrospection w
POST/v1/domainnames/*/apiassociation? AssociateApi w
POST/v1/domainnames/*? UpdateDomainName w
POST/v1/domainnames? CreateDomainName w
POST/v1/mergedApis/*/sourceApiAssociations/*/merge? StartSchemaMerge w
POST/v1/mergedApis/*/sourceApiAssociations/*? UpdateSourceApiAssociation w
POST/v1/mergedApis/*/sourceApiAssociations? AssociateSourceGraphqlApi w
POST/v1/sourceApis/*/mergedApiAssociations? AssociateMergedGraphqlApi w
POST/v1/tags/*? TagResource w
POST/v2/apis/*/channelNamespaces/*? UpdateChannelNamespace w
POST/v2/apis/*/channelNamespaces? CreateChannelNamespace w
POST/v2/apis/*? UpdateApi w
POST/v2/apis? CreateApi w
PUT/v1/apis/*/environmentVariables? PutGraphqlApiEnvironmentVariables w
ApprovePlanExecutionStep w
CancelPlanExecution w
CreatePlan w
DeletePlan w
GetPlan r
GetPlanEvaluationStatus r
GetPlanExecution r
GetPlanInRegion r
ListPlanExecutionEvents r
ListPlanExecutions r
ListPlans r
ListPlansInRegion r
ListRoute53HealthChecks r
ListRoute53HealthChecksInRegion r
ListServiceQuotaWarnings r
ListTagsForResource r
StartPlanExecution w
TagResource w
UntagResource w
UpdatePlan w
UpdatePlanExecution w
UpdatePlanExecutionStep w
DELETE/configuration/*? DeletePracticeRunConfiguration w
DELETE/practiceruns/*? CancelPracticeRun w
DELETE/zonalshifts/*? CancelZonalShift w
GET/autoshift-observer-notification? GetAutoshiftObserverNotificationStatus r
GET/autoshifts? ListAutoshifts r
GET/managedresources/*? GetManagedResource r
GET/managedresources? ListManagedResources r
GET/zonalshifts? ListZonalShifts r
PATCH/configuration/*? UpdatePracticeRunConfiguration w
PATCH/zonalshifts/*? UpdateZonalShift w
POST/configuration? CreatePracticeRunConfiguration w
POST/practiceruns? StartPracticeRun w
POST/zonalshifts? StartZonalShift w
PUT/autoshift-observer-notification? UpdateAutoshiftObserverNotificationStatus w
PUT/managedresources/*? UpdateZonalAutoshiftConfiguration w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
GET/v1/account-settings/get? GetAccountSettings r
GET/v1/compliance-inquiry/getMetadata? GetComplianceInquiryMetadata r
GET/v1/compliance-inquiry/list? ListComplianceInquiries r
GET/v1/compliance-inquiry/listQueries? ListComplianceInquiryQueries r
GET/v1/customer-agreement/list? ListCustomerAgreements r
GET/v1/report/get? GetReport c
GET/v1/report/getMetadata? GetReportMetadata r
GET/v1/report/getTermForReport? GetTermForReport c
GET/v1/report/list? ListReports r
GET/v1/report/listVersions? ListReportVersions r
POST/tags/*? TagResource w
POST/v1/compliance-inquiry/create? CreateComplianceInquiry w
POST/v1/compliance-inquiry/export? ExportComplianceInquiry w
PUT/v1/account-settings/put? PutAccountSettings w
PUT/v1/compliance-inquiry/putFeedback? PutComplianceInquiryFeedback w
BatchGetNamedQuery r
BatchGetPreparedStatement r
BatchGetQueryExecution r
CancelCapacityReservation w
CreateCapacityReservation w
CreateDataCatalog w
CreateNamedQuery w
CreateNotebook w
CreatePreparedStatement w
CreatePresignedNotebookUrl w
CreateWorkGroup w
DeleteCapacityReservation w
DeleteDataCatalog w
DeleteNamedQuery w
DeleteNotebook w
DeletePreparedStatement w
DeleteWorkGroup w
ExportNotebook w
GetCalculationExecution r
GetCalculationExecutionCode r
GetCalculationExecutionStatus r
GetCapacityAssignmentConfiguration r
GetCapacityReservation r
GetDataCatalog r
GetDatabase r
GetNamedQuery r
GetNotebookMetadata r
GetPreparedStatement r
GetQueryExecution r
GetQueryResults r
GetQueryRuntimeStatistics r
GetResourceDashboard r
GetSession r
GetSessionEndpoint c
GetSessionStatus r
GetTableMetadata r
GetWorkGroup r
ImportNotebook w
ListApplicationDPUSizes r
ListCalculationExecutions r
ListCapacityReservations r
ListDataCatalogs r
ListDatabases r
ListEngineVersions r
ListExecutors r
ListNamedQueries r
ListNotebookMetadata r
ListNotebookSessions r
ListPreparedStatements r
ListQueryExecutions r
ListSessions r
ListTableMetadata r
ListTagsForResource r
ListWorkGroups r
PutCapacityAssignmentConfiguration w
StartCalculationExecution w
StartQueryExecution w
StartSession w
StopCalculationExecution w
StopQueryExecution w
TagResource w
TerminateSession w
UntagResource w
UpdateCapacityReservation w
UpdateDataCatalog w
UpdateNamedQuery w
UpdateNotebook w
UpdateNotebookMetadata w
UpdatePreparedStatement w
UpdateWorkGroup w
DELETE/assessmentFrameworkShareRequests/*? DeleteAssessmentFrameworkShare w
DELETE/assessmentFrameworks/*? DeleteAssessmentFramework w
DELETE/assessments/*/reports/*? DeleteAssessmentReport w
DELETE/assessments/*? DeleteAssessment w
DELETE/controls/*? DeleteControl w
DELETE/tags/*? UntagResource w
GET/account/organizationAdminAccount? GetOrganizationAdminAccount r
GET/account/status? GetAccountStatus r
GET/assessmentFrameworkShareRequests? ListAssessmentFrameworkShareRequests r
GET/assessmentFrameworks/*? GetAssessmentFramework r
GET/assessmentFrameworks? ListAssessmentFrameworks r
GET/assessmentReports? ListAssessmentReports r
GET/assessments/*/changelogs? GetChangeLogs r
GET/assessments/*/controlSets/*/evidenceFolders/*/evidence/*? GetEvidence r
GET/assessments/*/controlSets/*/evidenceFolders/*/evidence? GetEvidenceByEvidenceFolder r
GET/assessments/*/controlSets/*/evidenceFolders/*? GetEvidenceFolder r
GET/assessments/*/evidenceFolders-by-assessment-control/*/*? GetEvidenceFoldersByAssessmentControl r
GET/assessments/*/evidenceFolders? GetEvidenceFoldersByAssessment r
GET/assessments/*/reports/*/url? GetAssessmentReportUrl c
GET/assessments/*? GetAssessment r
GET/assessments? ListAssessments r
GET/controls/*? GetControl r
GET/controls? ListControls r
GET/dataSourceKeywords? ListKeywordsForDataSource r
GET/delegations? GetDelegations r
GET/evidenceFileUploadUrl? GetEvidenceFileUploadUrl c
GET/insights/assessments/*? GetInsightsByAssessment r
GET/insights/control-domains-by-assessment? ListControlDomainInsightsByAssessment r
GET/insights/control-domains? ListControlDomainInsights r
GET/insights/controls-by-assessment? ListAssessmentControlInsightsByControlDomain r
GET/insights/controls? ListControlInsightsByControlDomain r
GET/insights? GetInsights r
GET/notifications? ListNotifications r
GET/services? GetServicesInScope r
GET/settings/*? GetSettings r
GET/tags/*? ListTagsForResource r
POST/account/deregisterAccount? DeregisterAccount w
POST/account/deregisterOrganizationAdminAccount? DeregisterOrganizationAdminAccount w
POST/account/registerAccount? RegisterAccount w
POST/account/registerOrganizationAdminAccount? RegisterOrganizationAdminAccount w
POST/assessmentFrameworks/*/shareRequests? StartAssessmentFrameworkShare w
POST/assessmentFrameworks? CreateAssessmentFramework w
POST/assessmentReports/integrity? ValidateAssessmentReportIntegrity w
POST/assessments/*/controlSets/*/controls/*/evidence? BatchImportEvidenceToAssessmentControl w
POST/assessments/*/delegations? BatchCreateDelegationByAssessment w
POST/assessments/*/reports? CreateAssessmentReport w
POST/assessments? CreateAssessment w
POST/controls? CreateControl w
POST/tags/*? TagResource w
PUT/assessmentFrameworkShareRequests/*? UpdateAssessmentFrameworkShare w
PUT/assessmentFrameworks/*? UpdateAssessmentFramework w
PUT/assessments/*/associateToAssessmentReport? AssociateAssessmentReportEvidenceFolder w
PUT/assessments/*/batchAssociateToAssessmentReport? BatchAssociateAssessmentReportEvidence w
PUT/assessments/*/batchDisassociateFromAssessmentReport? BatchDisassociateAssessmentReportEvidence w
PUT/assessments/*/controlSets/*/controls/*? UpdateAssessmentControl w
PUT/assessments/*/controlSets/*/status? UpdateAssessmentControlSetStatus w
PUT/assessments/*/delegations? BatchDeleteDelegationByAssessment w
PUT/assessments/*/disassociateFromAssessmentReport? DisassociateAssessmentReportEvidenceFolder w
PUT/assessments/*/status? UpdateAssessmentStatus w
PUT/assessments/*? UpdateAssessment w
PUT/controls/*? UpdateControl w
PUT/settings? UpdateSettings w
AttachInstances w
AttachLoadBalancerTargetGroups w
AttachLoadBalancers w
AttachTrafficSources w
BatchDeleteScheduledAction w
BatchPutScheduledUpdateGroupAction w
CancelInstanceRefresh w
CompleteLifecycleAction w
CreateAutoScalingGroup w
CreateLaunchConfiguration w
CreateOrUpdateTags w
DeleteAutoScalingGroup w
DeleteLaunchConfiguration w
DeleteLifecycleHook w
DeleteNotificationConfiguration w
DeletePolicy w
DeleteScheduledAction w
DeleteTags w
DeleteWarmPool w
DescribeAccountLimits r
DescribeAdjustmentTypes r
DescribeAutoScalingGroups r
DescribeAutoScalingInstances r
DescribeAutoScalingNotificationTypes r
DescribeInstanceRefreshes r
DescribeLaunchConfigurations r
DescribeLifecycleHookTypes r
DescribeLifecycleHooks r
DescribeLoadBalancerTargetGroups r
DescribeLoadBalancers r
DescribeMetricCollectionTypes r
DescribeNotificationConfigurations r
DescribePolicies r
DescribeScalingActivities r
DescribeScalingProcessTypes r
DescribeScheduledActions r
DescribeTags r
DescribeTerminationPolicyTypes r
DescribeTrafficSources r
DescribeWarmPool r
DetachInstances w
DetachLoadBalancerTargetGroups w
DetachLoadBalancers w
DetachTrafficSources w
DisableMetricsCollection w
EnableMetricsCollection w
EnterStandby w
ExecutePolicy w
ExitStandby w
GetPredictiveScalingForecast r
LaunchInstances w
PutLifecycleHook w
PutNotificationConfiguration w
PutScalingPolicy w
PutScheduledUpdateGroupAction w
PutWarmPool w
RecordLifecycleActionHeartbeat w
ResumeProcesses w
RollbackInstanceRefresh w
SetDesiredCapacity w
SetInstanceHealth w
SetInstanceProtection w
StartInstanceRefresh w
SuspendProcesses w
TerminateInstanceInAutoScalingGroup w
UpdateAutoScalingGroup w
CreateScalingPlan w
DeleteScalingPlan w
DescribeScalingPlanResources r
DescribeScalingPlans r
GetScalingPlanResourceForecastData r
UpdateScalingPlan w
CreateCapability w
CreatePartnership w
CreateProfile w
CreateStarterMappingTemplate w
CreateTransformer w
DeleteCapability w
DeletePartnership w
DeleteProfile w
DeleteTransformer w
GenerateMapping w
GetCapability r
GetPartnership r
GetProfile r
GetTransformer r
GetTransformerJob r
ListCapabilities r
ListPartnerships r
ListProfiles r
ListTagsForResource r
ListTransformers r
StartTransformerJob w
TagResource w
TestConversion w
TestMapping w
TestParsing w
UntagResource w
UpdateCapability w
UpdatePartnership w
UpdateProfile w
UpdateTransformer w
DELETE/audit/frameworks/*? DeleteFramework w
DELETE/audit/report-plans/*? DeleteReportPlan w
DELETE/backup-access-point/delete/*? DeleteBackupAccessPoint w
DELETE/backup-vaults/*/access-policy? DeleteBackupVaultAccessPolicy w
DELETE/backup-vaults/*/notification-configuration? DeleteBackupVaultNotifications w
DELETE/backup-vaults/*/recovery-points/*/parentAssociation? DisassociateRecoveryPointFromParent w
DELETE/backup-vaults/*/recovery-points/*? DeleteRecoveryPoint w
DELETE/backup-vaults/*/vault-lock? DeleteBackupVaultLockConfiguration w
DELETE/backup-vaults/*? DeleteBackupVault w
DELETE/backup/plans/*/selections/*? DeleteBackupSelection w
DELETE/backup/plans/*? DeleteBackupPlan w
DELETE/legal-holds/*? CancelLegalHold w
DELETE/logically-air-gapped-backup-vaults/*/restore-access-backup-vaults/*? RevokeRestoreAccessBackupVault w
DELETE/restore-testing/plans/*/selections/*? DeleteRestoreTestingSelection w
DELETE/restore-testing/plans/*? DeleteRestoreTestingPlan w
DELETE/tiering-configurations/*? DeleteTieringConfiguration w
GET/account-settings? DescribeRegionSettings r
GET/audit/backup-job-summaries? ListBackupJobSummaries r
GET/audit/copy-job-summaries? ListCopyJobSummaries r
GET/audit/frameworks/*? DescribeFramework r
GET/audit/frameworks? ListFrameworks r
GET/audit/report-jobs/*? DescribeReportJob r
GET/audit/report-jobs? ListReportJobs r
GET/audit/report-plans/*? DescribeReportPlan r
GET/audit/report-plans? ListReportPlans r
GET/audit/restore-job-summaries? ListRestoreJobSummaries r
GET/audit/scan-job-summaries? ListScanJobSummaries r
GET/backup-access-point/*? DescribeBackupAccessPoint r
GET/backup-access-point? ListBackupAccessPoints r
GET/backup-jobs/*? DescribeBackupJob r
GET/backup-jobs? ListBackupJobs r
GET/backup-vaults/*/access-policy? GetBackupVaultAccessPolicy r
GET/backup-vaults/*/notification-configuration? GetBackupVaultNotifications r
GET/backup-vaults/*/recovery-points/*/index? GetRecoveryPointIndexDetails r
GET/backup-vaults/*/recovery-points/*/restore-metadata? GetRecoveryPointRestoreMetadata r
GET/backup-vaults/*/recovery-points/*? DescribeRecoveryPoint r
GET/backup-vaults/*/recovery-points? ListRecoveryPointsByBackupVault r
GET/backup-vaults/*/resources? ListProtectedResourcesByBackupVault r
GET/backup-vaults/*? DescribeBackupVault r
GET/backup-vaults? ListBackupVaults r
GET/backup/plans/*/selections/*? GetBackupSelection r
GET/backup/plans/*/selections? ListBackupSelections r
GET/backup/plans/*/toTemplate? ExportBackupPlanTemplate w
GET/backup/plans/*/versions? ListBackupPlanVersions r
GET/backup/plans/*? GetBackupPlan r
GET/backup/plans? ListBackupPlans r
GET/backup/template/plans/*/toPlan? GetBackupPlanFromTemplate r
GET/backup/template/plans? ListBackupPlanTemplates r
GET/copy-jobs/*? DescribeCopyJob r
GET/copy-jobs? ListCopyJobs r
GET/global-settings? DescribeGlobalSettings r
GET/indexes/recovery-point? ListIndexedRecoveryPoints r
GET/legal-holds/*/recovery-points? ListRecoveryPointsByLegalHold r
GET/legal-holds/*? GetLegalHold r
GET/legal-holds? ListLegalHolds r
GET/logically-air-gapped-backup-vaults/*/restore-access-backup-vaults? ListRestoreAccessBackupVaults r
GET/resources/*/recovery-points? ListRecoveryPointsByResource r
GET/resources/*/restore-jobs? ListRestoreJobsByProtectedResource r
GET/resources/*? DescribeProtectedResource r
GET/resources? ListProtectedResources r
GET/restore-jobs/*/metadata? GetRestoreJobMetadata r
GET/restore-jobs/*? DescribeRestoreJob r
GET/restore-jobs? ListRestoreJobs r
GET/restore-testing/inferred-metadata? GetRestoreTestingInferredMetadata r
GET/restore-testing/plans/*/selections/*? GetRestoreTestingSelection r
GET/restore-testing/plans/*/selections? ListRestoreTestingSelections r
GET/restore-testing/plans/*? GetRestoreTestingPlan r
GET/restore-testing/plans? ListRestoreTestingPlans r
GET/scan/jobs/*? DescribeScanJob r
GET/scan/jobs? ListScanJobs r
GET/scan/pitr-malware-scan-results? GetPITRMalwareScanResults r
GET/supported-resource-types? GetSupportedResourceTypes r
GET/tags/*? ListTags r
GET/tiering-configurations/*? GetTieringConfiguration r
GET/tiering-configurations? ListTieringConfigurations r
POST/audit/frameworks? CreateFramework w
POST/audit/report-jobs/*? StartReportJob w
POST/audit/report-plans? CreateReportPlan w
POST/backup-access-point/recovery-point/*? ListBackupAccessPointsByRecoveryPoint r
POST/backup-access-point/resource/*? ListBackupAccessPointsByResource r
POST/backup-jobs/*? StopBackupJob w
POST/backup-vaults/*/mpaApprovalTeam?delete DisassociateBackupVaultMpaApprovalTeam w
POST/backup-vaults/*/recovery-points/*/disassociate? DisassociateRecoveryPoint w
POST/backup-vaults/*/recovery-points/*/index? UpdateRecoveryPointIndexSettings w
POST/backup-vaults/*/recovery-points/*? UpdateRecoveryPointLifecycle w
POST/backup/plans/*? UpdateBackupPlan w
POST/backup/template/json/toPlan? GetBackupPlanFromJSON r
POST/legal-holds? CreateLegalHold w
POST/tags/*? TagResource w
POST/untag/*? UntagResource w
PUT/account-settings? UpdateRegionSettings w
PUT/audit/frameworks/*? UpdateFramework w
PUT/audit/report-plans/*? UpdateReportPlan w
PUT/backup-access-point/create? CreateBackupAccessPoint w
PUT/backup-jobs? StartBackupJob w
PUT/backup-vaults/*/access-policy? PutBackupVaultAccessPolicy w
PUT/backup-vaults/*/mpaApprovalTeam? AssociateBackupVaultMpaApprovalTeam w
PUT/backup-vaults/*/notification-configuration? PutBackupVaultNotifications w
PUT/backup-vaults/*/vault-lock? PutBackupVaultLockConfiguration w
PUT/backup-vaults/*? CreateBackupVault w
PUT/backup/plans/*/selections? CreateBackupSelection w
PUT/backup/plans? CreateBackupPlan w
PUT/copy-jobs? StartCopyJob w
PUT/global-settings? UpdateGlobalSettings w
PUT/logically-air-gapped-backup-vaults/*? CreateLogicallyAirGappedBackupVault w
PUT/restore-access-backup-vaults? CreateRestoreAccessBackupVault w
PUT/restore-jobs/*/validations? PutRestoreValidationResult w
PUT/restore-jobs? StartRestoreJob w
PUT/restore-testing/plans/*/selections/*? UpdateRestoreTestingSelection w
PUT/restore-testing/plans/*/selections? CreateRestoreTestingSelection w
PUT/restore-testing/plans/*? UpdateRestoreTestingPlan w
PUT/restore-testing/plans? CreateRestoreTestingPlan w
PUT/scan/job? StartScanJob w
PUT/tiering-configurations/*? UpdateTieringConfiguration w
PUT/tiering-configurations? CreateTieringConfiguration w
AssociateGatewayToServer w
CreateGateway w
DeleteGateway w
DeleteHypervisor w
DisassociateGatewayFromServer w
GetBandwidthRateLimitSchedule r
GetGateway r
GetHypervisor r
GetHypervisorPropertyMappings r
GetVirtualMachine r
ImportHypervisorConfiguration w
ListGateways r
ListHypervisors r
ListTagsForResource r
ListVirtualMachines r
PutBandwidthRateLimitSchedule w
PutHypervisorPropertyMappings w
PutMaintenanceStartTime w
StartVirtualMachinesMetadataSync w
TagResource w
TestHypervisorConfiguration w
UntagResource w
UpdateGatewayInformation w
UpdateGatewaySoftwareNow w
UpdateHypervisor w
DELETE/tags/*? UntagResource w
GET/export-search-jobs/*? GetSearchResultExportJob r
GET/export-search-jobs? ListSearchResultExportJobs r
GET/search-jobs/*/backups? ListSearchJobBackups r
GET/search-jobs/*/search-results? ListSearchJobResults r
GET/search-jobs/*? GetSearchJob r
GET/search-jobs? ListSearchJobs r
GET/tags/*? ListTagsForResource r
POST/tags/*? TagResource w
PUT/export-search-jobs? StartSearchResultExportJob w
PUT/search-jobs/*/actions/cancel? StopSearchJob w
PUT/search-jobs? StartSearchJob w
DELETE/v1/tags/*? UntagResource w
GET/v1/tags/*? ListTagsForResource r
POST/v1/canceljob? CancelJob w
POST/v1/canceljobs? CancelJobs w
POST/v1/createcomputeenvironment? CreateComputeEnvironment w
POST/v1/createconsumableresource? CreateConsumableResource w
POST/v1/createjobqueue? CreateJobQueue w
POST/v1/createquotashare? CreateQuotaShare w
POST/v1/createschedulingpolicy? CreateSchedulingPolicy w
POST/v1/createserviceenvironment? CreateServiceEnvironment w
POST/v1/deletecomputeenvironment? DeleteComputeEnvironment w
POST/v1/deleteconsumableresource? DeleteConsumableResource w
POST/v1/deletejobqueue? DeleteJobQueue w
POST/v1/deletequotashare? DeleteQuotaShare w
POST/v1/deleteschedulingpolicy? DeleteSchedulingPolicy w
POST/v1/deleteserviceenvironment? DeleteServiceEnvironment w
POST/v1/deregisterjobdefinition? DeregisterJobDefinition w
POST/v1/describecomputeenvironments? DescribeComputeEnvironments r
POST/v1/describeconsumableresource? DescribeConsumableResource r
POST/v1/describejobdefinitions? DescribeJobDefinitions r
POST/v1/describejobqueues? DescribeJobQueues r
POST/v1/describejobs? DescribeJobs r
POST/v1/describequotashare? DescribeQuotaShare r
POST/v1/describeschedulingpolicies? DescribeSchedulingPolicies r
POST/v1/describeserviceenvironments? DescribeServiceEnvironments r
POST/v1/describeservicejob? DescribeServiceJob r
POST/v1/getjobqueuesnapshot? GetJobQueueSnapshot r
POST/v1/listconsumableresources? ListConsumableResources r
POST/v1/listjobs? ListJobs r
POST/v1/listjobsbyconsumableresource? ListJobsByConsumableResource r
POST/v1/listquotashares? ListQuotaShares r
POST/v1/listschedulingpolicies? ListSchedulingPolicies r
POST/v1/listservicejobs? ListServiceJobs r
POST/v1/registerjobdefinition? RegisterJobDefinition w
POST/v1/submitjob? SubmitJob w
POST/v1/submitservicejob? SubmitServiceJob w
POST/v1/tags/*? TagResource w
POST/v1/terminatejob? TerminateJob w
POST/v1/terminatejobs? TerminateJobs w
POST/v1/terminateservicejob? TerminateServiceJob w
POST/v1/terminateservicejobs? TerminateServiceJobs w
POST/v1/updatecomputeenvironment? UpdateComputeEnvironment w
POST/v1/updateconsumableresource? UpdateConsumableResource w
POST/v1/updatejobqueue? UpdateJobQueue w
POST/v1/updatequotashare? UpdateQuotaShare w
POST/v1/updateschedulingpolicy? UpdateSchedulingPolicy w
POST/v1/updateserviceenvironment? UpdateServiceEnvironment w
POST/v1/updateservicejob? UpdateServiceJob w
CreateDashboard w
CreateScheduledReport w
DeleteDashboard w
DeleteScheduledReport w
ExecuteScheduledReport w
GetDashboard r
GetResourcePolicy r
GetScheduledReport r
ListDashboards r
ListScheduledReports r
ListTagsForResource r
TagResource w
UntagResource w
UpdateDashboard w
UpdateScheduledReport w
CreateExport w
DeleteExport w
GetExecution r
GetExport r
GetTable r
ListExecutions r
ListExports r
ListTables r
ListTagsForResource r
TagResource w
UntagResource w
UpdateExport w
BatchCreateBillScenarioCommitmentModification w
BatchCreateBillScenarioUsageModification w
BatchCreateWorkloadEstimateUsage w
BatchDeleteBillScenarioCommitmentModification w
BatchDeleteBillScenarioUsageModification w
BatchDeleteWorkloadEstimateUsage w
BatchUpdateBillScenarioCommitmentModification w
BatchUpdateBillScenarioUsageModification w
BatchUpdateWorkloadEstimateUsage w
CreateBillEstimate w
CreateBillScenario w
CreateWorkloadEstimate w
DeleteBillEstimate w
DeleteBillScenario w
DeleteWorkloadEstimate w
GetBillEstimate r
GetBillScenario r
GetPreferences r
GetWorkloadEstimate r
ListBillEstimateCommitments r
ListBillEstimateInputCommitmentModifications r
ListBillEstimateInputUsageModifications r
ListBillEstimateLineItems r
ListBillEstimates r
ListBillScenarioCommitmentModifications r
ListBillScenarioUsageModifications r
ListBillScenarios r
ListTagsForResource w
ListWorkloadEstimateUsage r
ListWorkloadEstimates r
TagResource w
UntagResource w
UpdateBillEstimate w
UpdateBillScenario w
UpdatePreferences w
UpdateWorkloadEstimate w
ListRecommendedActions r
DELETE/automated-reasoning-policies/*/build-workflows/*? DeleteAutomatedReasoningPolicyBuildWorkflow w
DELETE/automated-reasoning-policies/*/test-cases/*? DeleteAutomatedReasoningPolicyTestCase w
DELETE/automated-reasoning-policies/*? DeleteAutomatedReasoningPolicy w
DELETE/custom-models/*? DeleteCustomModel w
DELETE/enforcedGuardrailsConfiguration/*? DeleteEnforcedGuardrailConfiguration w
DELETE/guardrails/*? DeleteGuardrail w
DELETE/imported-models/*? DeleteImportedModel w
DELETE/inference-profiles/*? DeleteInferenceProfile w
DELETE/logging/modelinvocations? DeleteModelInvocationLoggingConfiguration w
DELETE/marketplace-model/endpoints/*/registration? DeregisterMarketplaceModelEndpoint w
DELETE/marketplace-model/endpoints/*? DeleteMarketplaceModelEndpoint w
DELETE/model-customization/custom-model-deployments/*? DeleteCustomModelDeployment w
DELETE/prompt-routers/*? DeletePromptRouter w
DELETE/provisioned-model-throughput/*? DeleteProvisionedModelThroughput w
DELETE/resource-policy/*? DeleteResourcePolicy w
GET/advanced-prompt-optimization-jobs/*? GetAdvancedPromptOptimizationJob r
GET/advanced-prompt-optimization-jobs? ListAdvancedPromptOptimizationJobs r
GET/automated-reasoning-policies/*/build-workflows/*/annotations? GetAutomatedReasoningPolicyAnnotations r
GET/automated-reasoning-policies/*/build-workflows/*/result-assets? GetAutomatedReasoningPolicyBuildWorkflowResultAssets r
GET/automated-reasoning-policies/*/build-workflows/*/scenarios? GetAutomatedReasoningPolicyNextScenario r
GET/automated-reasoning-policies/*/build-workflows/*/test-cases/*/test-results? GetAutomatedReasoningPolicyTestResult r
GET/automated-reasoning-policies/*/build-workflows/*/test-results? ListAutomatedReasoningPolicyTestResults r
GET/automated-reasoning-policies/*/build-workflows/*? GetAutomatedReasoningPolicyBuildWorkflow r
GET/automated-reasoning-policies/*/build-workflows? ListAutomatedReasoningPolicyBuildWorkflows r
GET/automated-reasoning-policies/*/export? ExportAutomatedReasoningPolicyVersion w
GET/automated-reasoning-policies/*/test-cases/*? GetAutomatedReasoningPolicyTestCase r
GET/automated-reasoning-policies/*/test-cases? ListAutomatedReasoningPolicyTestCases r
GET/automated-reasoning-policies/*? GetAutomatedReasoningPolicy r
GET/automated-reasoning-policies? ListAutomatedReasoningPolicies r
GET/custom-models/*? GetCustomModel r
GET/custom-models? ListCustomModels r
GET/data-retention? GetAccountDataRetention r
GET/enforcedGuardrailsConfiguration? ListEnforcedGuardrailsConfiguration r
GET/evaluation-jobs/*? GetEvaluationJob r
GET/evaluation-jobs? ListEvaluationJobs r
GET/foundation-model-availability/*? GetFoundationModelAvailability r
GET/foundation-models/*? GetFoundationModel r
GET/foundation-models? ListFoundationModels r
GET/guardrails/*? GetGuardrail r
GET/guardrails? ListGuardrails r
GET/imported-models/*? GetImportedModel r
GET/imported-models? ListImportedModels r
GET/inference-profiles/*? GetInferenceProfile r
GET/inference-profiles? ListInferenceProfiles r
GET/list-foundation-model-agreement-offers/*? ListFoundationModelAgreementOffers r
GET/logging/modelinvocations? GetModelInvocationLoggingConfiguration r
GET/marketplace-model/endpoints/*? GetMarketplaceModelEndpoint r
GET/marketplace-model/endpoints? ListMarketplaceModelEndpoints r
GET/model-copy-jobs/*? GetModelCopyJob r
GET/model-copy-jobs? ListModelCopyJobs r
GET/model-customization-jobs/*? GetModelCustomizationJob r
GET/model-customization-jobs? ListModelCustomizationJobs r
GET/model-customization/custom-model-deployments/*? GetCustomModelDeployment r
GET/model-customization/custom-model-deployments? ListCustomModelDeployments r
GET/model-import-jobs/*? GetModelImportJob r
GET/model-import-jobs? ListModelImportJobs r
GET/model-invocation-job/*? GetModelInvocationJob r
GET/model-invocation-jobs? ListModelInvocationJobs r
GET/prompt-routers/*? GetPromptRouter r
GET/prompt-routers? ListPromptRouters r
GET/provisioned-model-throughput/*? GetProvisionedModelThroughput r
GET/provisioned-model-throughputs? ListProvisionedModelThroughputs r
GET/resource-policy/*? GetResourcePolicy r
GET/use-case-for-model-access? GetUseCaseForModelAccess r
PATCH/automated-reasoning-policies/*/build-workflows/*/annotations? UpdateAutomatedReasoningPolicyAnnotations w
PATCH/automated-reasoning-policies/*/test-cases/*? UpdateAutomatedReasoningPolicyTestCase w
PATCH/automated-reasoning-policies/*? UpdateAutomatedReasoningPolicy w
PATCH/marketplace-model/endpoints/*? UpdateMarketplaceModelEndpoint w
PATCH/model-customization/custom-model-deployments/*? UpdateCustomModelDeployment w
PATCH/provisioned-model-throughput/*? UpdateProvisionedModelThroughput w
POST/advanced-prompt-optimization-job/batch-delete? BatchDeleteAdvancedPromptOptimizationJob w
POST/advanced-prompt-optimization-jobs/*/stop? StopAdvancedPromptOptimizationJob w
POST/advanced-prompt-optimization-jobs? CreateAdvancedPromptOptimizationJob w
POST/automated-reasoning-policies/*/build-workflows/*/cancel? CancelAutomatedReasoningPolicyBuildWorkflow w
POST/automated-reasoning-policies/*/build-workflows/*/start? StartAutomatedReasoningPolicyBuildWorkflow w
POST/automated-reasoning-policies/*/build-workflows/*/test-workflows? StartAutomatedReasoningPolicyTestWorkflow w
POST/automated-reasoning-policies/*/test-cases? CreateAutomatedReasoningPolicyTestCase w
POST/automated-reasoning-policies/*/versions? CreateAutomatedReasoningPolicyVersion w
POST/automated-reasoning-policies? CreateAutomatedReasoningPolicy w
POST/create-foundation-model-agreement? CreateFoundationModelAgreement w
POST/custom-models/create-custom-model? CreateCustomModel w
POST/delete-foundation-model-agreement? DeleteFoundationModelAgreement w
POST/evaluation-job/*/stop? StopEvaluationJob w
POST/evaluation-jobs/batch-delete? BatchDeleteEvaluationJob w
POST/evaluation-jobs? CreateEvaluationJob w
POST/guardrails/*? CreateGuardrailVersion w
POST/guardrails? CreateGuardrail w
POST/inference-profiles? CreateInferenceProfile w
POST/listTagsForResource? ListTagsForResource r
POST/marketplace-model/endpoints/*/registration? RegisterMarketplaceModelEndpoint w
POST/marketplace-model/endpoints? CreateMarketplaceModelEndpoint w
POST/model-copy-jobs? CreateModelCopyJob w
POST/model-customization-jobs/*/stop? StopModelCustomizationJob w
POST/model-customization-jobs? CreateModelCustomizationJob w
POST/model-customization/custom-model-deployments? CreateCustomModelDeployment w
POST/model-import-jobs? CreateModelImportJob w
POST/model-invocation-job/*/stop? StopModelInvocationJob w
POST/model-invocation-job? CreateModelInvocationJob w
POST/prompt-routers? CreatePromptRouter w
POST/provisioned-model-throughput? CreateProvisionedModelThroughput w
POST/resource-policy? PutResourcePolicy w
POST/tagResource? TagResource w
POST/untagResource? UntagResource w
POST/use-case-for-model-access? PutUseCaseForModelAccess w
PUT/data-retention? PutAccountDataRetention w
PUT/enforcedGuardrailsConfiguration? PutEnforcedGuardrailConfiguration w
PUT/guardrails/*? UpdateGuardrail w
PUT/logging/modelinvocations? PutModelInvocationLoggingConfiguration w
DELETE/agents/*/agentaliases/*? DeleteAgentAlias w
DELETE/agents/*/agentversions/*/actiongroups/*? DeleteAgentActionGroup w
DELETE/agents/*/agentversions/*/agentcollaborators/*? DisassociateAgentCollaborator w
DELETE/agents/*/agentversions/*/knowledgebases/*? DisassociateAgentKnowledgeBase w
DELETE/agents/*/agentversions/*? DeleteAgentVersion w
DELETE/agents/*? DeleteAgent w
DELETE/flows/*/aliases/*? DeleteFlowAlias w
DELETE/flows/*/versions/*? DeleteFlowVersion w
DELETE/flows/*? DeleteFlow w
DELETE/knowledgebases/*/datasources/*? DeleteDataSource w
DELETE/knowledgebases/*/vpcconfigurations/*? DeleteVpcConfiguration w
DELETE/knowledgebases/*? DeleteKnowledgeBase w
DELETE/prompts/*? DeletePrompt w
DELETE/resourcepolicy/*? DeleteResourcePolicy w
DELETE/tags/*? UntagResource w
GET/agents/*/agentaliases/*? GetAgentAlias r
GET/agents/*/agentversions/*/actiongroups/*? GetAgentActionGroup r
GET/agents/*/agentversions/*/agentcollaborators/*? GetAgentCollaborator r
GET/agents/*/agentversions/*/knowledgebases/*? GetAgentKnowledgeBase r
GET/agents/*/agentversions/*? GetAgentVersion r
GET/agents/*? GetAgent r
GET/flows/*/aliases/*? GetFlowAlias r
GET/flows/*/aliases? ListFlowAliases r
GET/flows/*/versions/*? GetFlowVersion r
GET/flows/*/versions? ListFlowVersions r
GET/flows/*? GetFlow r
GET/flows? ListFlows r
GET/knowledgebases/*/datasources/*/ingestionjobs/*? GetIngestionJob r
GET/knowledgebases/*/datasources/*? GetDataSource r
GET/knowledgebases/*/vpcconfigurations/*? GetVpcConfiguration r
GET/knowledgebases/*/vpcconfigurations? ListVpcConfigurations r
GET/knowledgebases/*? GetKnowledgeBase r
GET/prompts/*? GetPrompt r
GET/prompts? ListPrompts r
GET/resourcepolicy/*? GetResourcePolicy r
GET/tags/*? ListTagsForResource r
POST/agents/*/agentaliases? ListAgentAliases r
POST/agents/*/agentversions/*/actiongroups? ListAgentActionGroups r
POST/agents/*/agentversions/*/agentcollaborators? ListAgentCollaborators r
POST/agents/*/agentversions/*/knowledgebases? ListAgentKnowledgeBases r
POST/agents/*/agentversions? ListAgentVersions r
POST/agents/*? PrepareAgent w
POST/agents? ListAgents r
POST/flows/*/aliases? CreateFlowAlias w
POST/flows/*/versions? CreateFlowVersion w
POST/flows/*? PrepareFlow w
POST/flows/validate-definition? ValidateFlowDefinition w
POST/flows? CreateFlow w
POST/knowledgebases/*/datasources/*/documents/deleteDocuments? DeleteKnowledgeBaseDocuments w
POST/knowledgebases/*/datasources/*/documents/getDocuments? GetKnowledgeBaseDocuments r
POST/knowledgebases/*/datasources/*/documents? ListKnowledgeBaseDocuments r
POST/knowledgebases/*/datasources/*/ingestionjobs/*/stop? StopIngestionJob w
POST/knowledgebases/*/datasources/*/ingestionjobs? ListIngestionJobs r
POST/knowledgebases/*/datasources? ListDataSources r
POST/knowledgebases/*/vpcconfigurations? CreateVpcConfiguration w
POST/knowledgebases? ListKnowledgeBases r
POST/prompts/*/versions? CreatePromptVersion w
POST/prompts? CreatePrompt w
POST/tags/*? TagResource w
PUT/agents/*/agentaliases/*? UpdateAgentAlias w
PUT/agents/*/agentaliases? CreateAgentAlias w
PUT/agents/*/agentversions/*/actiongroups/*? UpdateAgentActionGroup w
PUT/agents/*/agentversions/*/actiongroups? CreateAgentActionGroup w
PUT/agents/*/agentversions/*/agentcollaborators/*? UpdateAgentCollaborator w
PUT/agents/*/agentversions/*/agentcollaborators? AssociateAgentCollaborator w
PUT/agents/*/agentversions/*/knowledgebases/*? UpdateAgentKnowledgeBase w
PUT/agents/*/agentversions/*/knowledgebases? AssociateAgentKnowledgeBase w
PUT/agents/*? UpdateAgent w
PUT/agents? CreateAgent w
PUT/flows/*/aliases/*? UpdateFlowAlias w
PUT/flows/*? UpdateFlow w
PUT/knowledgebases/*/datasources/*/documents? IngestKnowledgeBaseDocuments w
PUT/knowledgebases/*/datasources/*/ingestionjobs? StartIngestionJob w
PUT/knowledgebases/*/datasources/*? UpdateDataSource w
PUT/knowledgebases/*/datasources? CreateDataSource w
PUT/knowledgebases/*? UpdateKnowledgeBase w
PUT/knowledgebases? CreateKnowledgeBase w
PUT/prompts/*? UpdatePrompt w
PUT/resourcepolicy/*? PutResourcePolicy w
DELETE/agents/*/agentAliases/*/memories? DeleteAgentMemory w
DELETE/sessions/*? DeleteSession w
DELETE/tags/*? UntagResource w
GET/agents/*/agentAliases/*/memories? GetAgentMemory r
GET/flows/*/aliases/*/executions/*/events? ListFlowExecutionEvents r
GET/flows/*/aliases/*/executions/*/flowsnapshot? GetExecutionFlowSnapshot r
GET/flows/*/aliases/*/executions/*? GetFlowExecution r
GET/flows/*/executions? ListFlowExecutions r
GET/sessions/*? GetSession r
GET/tags/*? ListTagsForResource r
PATCH/sessions/*? EndSession w
POST/agenticRetrieveStream? AgenticRetrieveStream w
POST/agents/*/agentAliases/*/sessions/*/text? InvokeAgent w
POST/agents/*? InvokeInlineAgent w
POST/flows/*/aliases/*/executions/*/stop? StopFlowExecution w
POST/flows/*/aliases/*/executions? StartFlowExecution w
POST/flows/*/aliases/*? InvokeFlow w
POST/generateQuery? GenerateQuery w
POST/knowledgebases/*/datasources/*/check-ingested-document-acl? CheckIngestedDocumentAcl w
POST/knowledgebases/*/datasources/*/documents/*/content? GetDocumentContent c
POST/knowledgebases/*/datasources/*/get-ingested-document-acl? GetIngestedDocumentAcl r
POST/knowledgebases/*/retrieve? Retrieve w
POST/optimize-prompt? OptimizePrompt w
POST/rerank? Rerank w
POST/retrieveAndGenerate? RetrieveAndGenerate w
POST/retrieveAndGenerateStream? RetrieveAndGenerateStream w
POST/sessions/*/invocationSteps/*? GetInvocationStep r
POST/sessions/*/invocationSteps? ListInvocationSteps r
POST/sessions/*/invocations? ListInvocations r
POST/sessions? ListSessions r
POST/tags/*? TagResource w
PUT/sessions/*/invocationSteps? PutInvocationStep w
PUT/sessions/*/invocations? CreateInvocation w
PUT/sessions/*? UpdateSession w
PUT/sessions? CreateSession w
DELETE/ab-tests/*? DeleteABTest w
DELETE/capacity-providers/*/sessions/*? DeleteCapacityProviderSession w
DELETE/evaluations/batch-evaluate/*? DeleteBatchEvaluation w
DELETE/memories/*/actor/*/sessions/*/events/*? DeleteEvent w
DELETE/memories/*/memoryRecords/*? DeleteMemoryRecord w
DELETE/recommendations/*? DeleteRecommendation w
GET/ab-tests/*? GetABTest r
GET/ab-tests? ListABTests r
GET/browsers/*/sessions/get? GetBrowserSession r
GET/code-interpreters/*/sessions/get? GetCodeInterpreterSession r
GET/evaluations/batch-evaluate/*? GetBatchEvaluation r
GET/evaluations/batch-evaluate? ListBatchEvaluations r
GET/memories/*/actor/*/sessions/*/events/*? GetEvent r
GET/memories/*/memoryRecord/*? GetMemoryRecord r
GET/recommendations/*? GetRecommendation r
GET/recommendations? ListRecommendations r
GET/runtimes/*/invocations/.well-known/agent-card.json? GetAgentCard w
POST/ab-tests? CreateABTest w
POST/browsers/*/sessions/invoke? InvokeBrowser w
POST/browsers/*/sessions/list? ListBrowserSessions r
POST/code-interpreters/*/sessions/list? ListCodeInterpreterSessions r
POST/code-interpreters/*/tools/invoke? InvokeCodeInterpreter w
POST/evaluations/batch-evaluate/*/stop? StopBatchEvaluation w
POST/evaluations/batch-evaluate? StartBatchEvaluation w
POST/evaluations/evaluate/*? Evaluate w
POST/harnesses/invoke? InvokeHarness w
POST/identities/CompleteResourceTokenAuth? CompleteResourceTokenAuth w
POST/identities/GetWorkloadAccessToken? GetWorkloadAccessToken c
POST/identities/GetWorkloadAccessTokenForJWT? GetWorkloadAccessTokenForJWT c
POST/identities/GetWorkloadAccessTokenForUserId? GetWorkloadAccessTokenForUserId c
POST/identities/api-key? GetResourceApiKey c
POST/identities/oauth2/token? GetResourceOauth2Token c
POST/identities/payment/token? GetResourcePaymentToken c
POST/memories/*/actor/*/sessions/*? ListEvents r
POST/memories/*/actor/*/sessions? ListSessions r
POST/memories/*/actors? ListActors r
POST/memories/*/events? CreateEvent w
POST/memories/*/extractionJobs/start? StartMemoryExtractionJob w
POST/memories/*/extractionJobs? ListMemoryExtractionJobs r
POST/memories/*/ingest? IngestData w
POST/memories/*/memoryRecords/batchCreate? BatchCreateMemoryRecords w
POST/memories/*/memoryRecords/batchDelete? BatchDeleteMemoryRecords w
POST/memories/*/memoryRecords/batchUpdate? BatchUpdateMemoryRecords w
POST/memories/*/memoryRecords? ListMemoryRecords r
POST/memories/*/retrieve? RetrieveMemoryRecords w
POST/payments/createPaymentInstrument? CreatePaymentInstrument w
POST/payments/createPaymentSession? CreatePaymentSession w
POST/payments/deletePaymentInstrument? DeletePaymentInstrument w
POST/payments/deletePaymentSession? DeletePaymentSession w
POST/payments/getPaymentInstrument? GetPaymentInstrument r
POST/payments/getPaymentInstrumentBalance? GetPaymentInstrumentBalance r
POST/payments/getPaymentSession? GetPaymentSession r
POST/payments/listPaymentInstruments? ListPaymentInstruments r
POST/payments/listPaymentSessions? ListPaymentSessions r
POST/payments/processPayment? ProcessPayment w
POST/recommendations? StartRecommendation w
POST/registry-records/search? SearchRegistryRecords r
POST/runtimes/*/commands? InvokeAgentRuntimeCommand w
POST/runtimes/*/invocations? InvokeAgentRuntime w
POST/runtimes/*/stopruntimesession? StopRuntimeSession w
PUT/ab-tests/*? UpdateABTest w
PUT/browser-profiles/*/save? SaveBrowserSessionProfile w
PUT/browsers/*/sessions/start? StartBrowserSession w
PUT/browsers/*/sessions/stop? StopBrowserSession w
PUT/browsers/*/sessions/streams/update? UpdateBrowserStream w
PUT/code-interpreters/*/sessions/start? StartCodeInterpreterSession w
PUT/code-interpreters/*/sessions/stop? StopCodeInterpreterSession w
DELETE/browser-profiles/*? DeleteBrowserProfile w
DELETE/browsers/*? DeleteBrowser w
DELETE/capacity-providers/*? DeleteCapacityProvider w
DELETE/code-interpreters/*? DeleteCodeInterpreter w
DELETE/configuration-bundles/*? DeleteConfigurationBundle w
DELETE/datasets/*? DeleteDataset w
DELETE/evaluators/*? DeleteEvaluator w
DELETE/gateways/*/rate-limits/*? DeleteGatewayRateLimit w
DELETE/gateways/*/rules/*? DeleteGatewayRule w
DELETE/gateways/*/targets/*? DeleteGatewayTarget w
DELETE/gateways/*? DeleteGateway w
DELETE/harnesses/*/endpoints/*? DeleteHarnessEndpoint w
DELETE/harnesses/*? DeleteHarness w
DELETE/memories/*/delete? DeleteMemory w
DELETE/online-evaluation-configs/*? DeleteOnlineEvaluationConfig w
DELETE/payments/managers/*/connectors/*? DeletePaymentConnector w
DELETE/payments/managers/*? DeletePaymentManager w
DELETE/policy-engines/*/policies/*? DeletePolicy w
DELETE/policy-engines/*? DeletePolicyEngine w
DELETE/registries/*/records/*? DeleteRegistryRecord w
DELETE/registries/*? DeleteRegistry w
DELETE/resourcepolicy/*? DeleteResourcePolicy w
DELETE/runtimes/*/runtime-endpoints/*? DeleteAgentRuntimeEndpoint w
DELETE/runtimes/*? DeleteAgentRuntime w
DELETE/tags/*? UntagResource w
GET/browser-profiles/*? GetBrowserProfile r
GET/browsers/*? GetBrowser r
GET/capacity-providers/*? GetCapacityProvider r
GET/code-interpreters/*? GetCodeInterpreter r
GET/configuration-bundles/*/versions/*? GetConfigurationBundleVersion r
GET/configuration-bundles/*? GetConfigurationBundle r
GET/datasets/*/examples? ListDatasetExamples r
GET/datasets/*/versions? ListDatasetVersions r
GET/datasets/*? GetDataset c
GET/datasets? ListDatasets r
GET/evaluators/*? GetEvaluator r
GET/gateways/*/rate-limits/*? GetGatewayRateLimit r
GET/gateways/*/rate-limits? ListGatewayRateLimits r
GET/gateways/*/rules/*? GetGatewayRule r
GET/gateways/*/rules? ListGatewayRules r
GET/gateways/*/targets/*? GetGatewayTarget r
GET/gateways/*/targets? ListGatewayTargets r
GET/gateways/*? GetGateway r
GET/gateways? ListGateways r
GET/harnesses/*/endpoints/*? GetHarnessEndpoint r
GET/harnesses/*/endpoints? ListHarnessEndpoints r
GET/harnesses/*/versions? ListHarnessVersions r
GET/harnesses/*? GetHarness r
GET/harnesses? ListHarnesses r
GET/memories/*/details? GetMemory r
GET/online-evaluation-configs/*? GetOnlineEvaluationConfig r
GET/payments/managers/*/connectors/*? GetPaymentConnector r
GET/payments/managers/*? GetPaymentManager r
GET/policy-engine-summaries/*? GetPolicyEngineSummary r
GET/policy-engine-summaries? ListPolicyEngineSummaries r
GET/policy-engines/*/policies/*? GetPolicy r
GET/policy-engines/*/policies? ListPolicies r
GET/policy-engines/*/policy-generation-summaries/*? GetPolicyGenerationSummary r
GET/policy-engines/*/policy-generation-summaries? ListPolicyGenerationSummaries r
GET/policy-engines/*/policy-generations/*/assets? ListPolicyGenerationAssets r
GET/policy-engines/*/policy-generations/*? GetPolicyGeneration r
GET/policy-engines/*/policy-generations? ListPolicyGenerations r
GET/policy-engines/*/policy-summaries/*? GetPolicySummary r
GET/policy-engines/*/policy-summaries? ListPolicySummaries r
GET/policy-engines/*? GetPolicyEngine r
GET/policy-engines? ListPolicyEngines r
GET/registries/*/records/*? GetRegistryRecord r
GET/registries/*/records? ListRegistryRecords r
GET/registries/*? GetRegistry r
GET/registries? ListRegistries r
GET/resourcepolicy/*? GetResourcePolicy r
GET/runtimes/*/runtime-endpoints/*? GetAgentRuntimeEndpoint r
GET/runtimes/*? GetAgentRuntime r
GET/tags/*? ListTagsForResource r
PATCH/gateways/*/rate-limits/*? UpdateGatewayRateLimit w
PATCH/gateways/*/rules/*? UpdateGatewayRule w
PATCH/harnesses/*/endpoints/*? UpdateHarnessEndpoint w
PATCH/harnesses/*? UpdateHarness w
PATCH/payments/managers/*/connectors/*? UpdatePaymentConnector w
PATCH/payments/managers/*? UpdatePaymentManager w
PATCH/policy-engines/*/policies/*? UpdatePolicy w
PATCH/policy-engines/*? UpdatePolicyEngine w
PATCH/registries/*/records/*/status? UpdateRegistryRecordStatus w
PATCH/registries/*/records/*? UpdateRegistryRecord w
PATCH/registries/*? UpdateRegistry w
POST/browser-profiles? ListBrowserProfiles r
POST/browsers? ListBrowsers r
POST/capacity-providers/*/runtime-versions? ListAgentRuntimeVersionsByCapacityProvider r
POST/capacity-providers? ListCapacityProviders r
POST/code-interpreters? ListCodeInterpreters r
POST/configuration-bundles/*/versions? ListConfigurationBundleVersions r
POST/configuration-bundles/create? CreateConfigurationBundle w
POST/configuration-bundles? ListConfigurationBundles r
POST/datasets/*/examples/add? AddDatasetExamples w
POST/datasets/*/examples/delete? DeleteDatasetExamples w
POST/datasets/*/examples/update? UpdateDatasetExamples w
POST/datasets/*/versions? CreateDatasetVersion w
POST/datasets? CreateDataset w
POST/evaluators/create? CreateEvaluator w
POST/evaluators? ListEvaluators r
POST/gateways/*/rate-limits? CreateGatewayRateLimit w
POST/gateways/*/rules? CreateGatewayRule w
POST/gateways/*/targets? CreateGatewayTarget w
POST/gateways? CreateGateway w
POST/harnesses/*/endpoints? CreateHarnessEndpoint w
POST/harnesses? CreateHarness w
POST/identities/CreateApiKeyCredentialProvider? CreateApiKeyCredentialProvider w
POST/identities/CreateConsentPortal? CreateConsentPortal w
POST/identities/CreateOauth2CredentialProvider? CreateOauth2CredentialProvider w
POST/identities/CreatePaymentCredentialProvider? CreatePaymentCredentialProvider w
POST/identities/CreateWorkloadIdentity? CreateWorkloadIdentity w
POST/identities/DeleteApiKeyCredentialProvider? DeleteApiKeyCredentialProvider w
POST/identities/DeleteConsentPortal? DeleteConsentPortal w
POST/identities/DeleteOauth2CredentialProvider? DeleteOauth2CredentialProvider w
POST/identities/DeletePaymentCredentialProvider? DeletePaymentCredentialProvider w
POST/identities/DeleteWorkloadIdentity? DeleteWorkloadIdentity w
POST/identities/GetApiKeyCredentialProvider? GetApiKeyCredentialProvider r
POST/identities/GetConsentPortal? GetConsentPortal r
POST/identities/GetOauth2CredentialProvider? GetOauth2CredentialProvider r
POST/identities/GetPaymentCredentialProvider? GetPaymentCredentialProvider r
POST/identities/GetWorkloadIdentity? GetWorkloadIdentity r
POST/identities/ListApiKeyCredentialProviders? ListApiKeyCredentialProviders r
POST/identities/ListConsentPortals? ListConsentPortals r
POST/identities/ListOauth2CredentialProviders? ListOauth2CredentialProviders r
POST/identities/ListPaymentCredentialProviders? ListPaymentCredentialProviders r
POST/identities/ListWorkloadIdentities? ListWorkloadIdentities r
POST/identities/UpdateApiKeyCredentialProvider? UpdateApiKeyCredentialProvider w
POST/identities/UpdateConsentPortal? UpdateConsentPortal w
POST/identities/UpdateOauth2CredentialProvider? UpdateOauth2CredentialProvider w
POST/identities/UpdatePaymentCredentialProvider? UpdatePaymentCredentialProvider w
POST/identities/UpdateWorkloadIdentity? UpdateWorkloadIdentity w
POST/identities/get-token-vault? GetTokenVault r
POST/identities/set-token-vault-cmk? SetTokenVaultCMK w
POST/memories/create? CreateMemory w
POST/memories? ListMemories r
POST/online-evaluation-configs/create? CreateOnlineEvaluationConfig w
POST/online-evaluation-configs? ListOnlineEvaluationConfigs r
POST/payments/managers-list? ListPaymentManagers r
POST/payments/managers/*/connectors-list? ListPaymentConnectors r
POST/payments/managers/*/connectors/*/rotate-credentials? RotatePaymentConnectorCredentials w
POST/payments/managers/*/connectors? CreatePaymentConnector w
POST/payments/managers? CreatePaymentManager w
POST/policy-engines/*/policies? CreatePolicy w
POST/policy-engines/*/policy-generations? StartPolicyGeneration w
POST/policy-engines? CreatePolicyEngine w
POST/registries/*/records/*/submit-for-approval? SubmitRegistryRecordForApproval w
POST/registries/*/records? CreateRegistryRecord w
POST/registries? CreateRegistry w
POST/runtimes/*/runtime-endpoints? ListAgentRuntimeEndpoints r
POST/runtimes/*/versions? ListAgentRuntimeVersions r
POST/runtimes? ListAgentRuntimes r
POST/tags/*? TagResource w
PUT/browser-profiles? CreateBrowserProfile w
PUT/browsers? CreateBrowser w
PUT/capacity-providers/*? UpdateCapacityProvider w
PUT/capacity-providers? CreateCapacityProvider w
PUT/code-interpreters? CreateCodeInterpreter w
PUT/configuration-bundles/*? UpdateConfigurationBundle w
PUT/datasets/*? UpdateDataset w
PUT/evaluators/*? UpdateEvaluator w
PUT/gateways/*/rate-limits/batch? BatchPutGatewayRateLimits w
PUT/gateways/*/synchronizeTargets? SynchronizeGatewayTargets w
PUT/gateways/*/targets/*? UpdateGatewayTarget w
PUT/gateways/*? UpdateGateway w
PUT/memories/*/update? UpdateMemory w
PUT/online-evaluation-configs/*? UpdateOnlineEvaluationConfig w
PUT/resourcepolicy/*? PutResourcePolicy w
PUT/runtimes/*/runtime-endpoints/*? UpdateAgentRuntimeEndpoint w
PUT/runtimes/*/runtime-endpoints? CreateAgentRuntimeEndpoint w
PUT/runtimes/*? UpdateAgentRuntime w
PUT/runtimes? CreateAgentRuntime w
DELETE/blueprints/*? DeleteBlueprint w
DELETE/data-automation-libraries/*? DeleteDataAutomationLibrary w
DELETE/data-automation-projects/*? DeleteDataAutomationProject w
POST/blueprints/*/versions? CreateBlueprintVersion w
POST/blueprints/*? GetBlueprint r
POST/blueprints? ListBlueprints r
POST/data-automation-libraries/*/entityType/*/entities/*? GetDataAutomationLibraryEntity r
POST/data-automation-libraries/*/entityType/*/entities? ListDataAutomationLibraryEntities r
POST/data-automation-libraries/*/library-ingestion-jobs/*? GetDataAutomationLibraryIngestionJob r
POST/data-automation-libraries/*/library-ingestion-jobs? ListDataAutomationLibraryIngestionJobs r
POST/data-automation-libraries/*? GetDataAutomationLibrary r
POST/data-automation-libraries? ListDataAutomationLibraries r
POST/data-automation-projects/*? GetDataAutomationProject r
POST/data-automation-projects? ListDataAutomationProjects r
POST/getBlueprintOptimizationStatus/*? GetBlueprintOptimizationStatus r
POST/invokeBlueprintOptimizationAsync? InvokeBlueprintOptimizationAsync w
POST/listTagsForResource? ListTagsForResource r
POST/tagResource? TagResource w
POST/untagResource? UntagResource w
PUT/blueprints/*/copy-stage? CopyBlueprintStage w
PUT/blueprints/*? UpdateBlueprint w
PUT/blueprints? CreateBlueprint w
PUT/data-automation-libraries/*/library-ingestion-jobs? InvokeDataAutomationLibraryIngestionJob w
PUT/data-automation-libraries/*? UpdateDataAutomationLibrary w
PUT/data-automation-libraries? CreateDataAutomationLibrary w
PUT/data-automation-projects/*? UpdateDataAutomationProject w
PUT/data-automation-projects? CreateDataAutomationProject w
GetDataAutomationStatus r
InvokeDataAutomation w
InvokeDataAutomationAsync w
ListTagsForResource r
TagResource w
UntagResource w
GET/async-invoke/*? GetAsyncInvoke r
GET/async-invoke? ListAsyncInvokes r
POST/async-invoke? StartAsyncInvoke w
POST/guardrail-checks/invoke? InvokeGuardrailChecks w
POST/guardrail/*/version/*/apply? ApplyGuardrail w
POST/model/*/converse-stream? ConverseStream r
POST/model/*/converse? Converse r
POST/model/*/count-tokens? CountTokens r
POST/model/*/invoke-with-bidirectional-stream? InvokeModelWithBidirectionalStream w
POST/model/*/invoke-with-response-stream? InvokeModelWithResponseStream r
POST/model/*/invoke? InvokeModel r
AssociateSourceViews w
CreateBillingView w
DeleteBillingView w
DisassociateSourceViews w
GetBillingPreferences r
GetBillingView r
GetCreditAllocationHistory r
GetCredits r
GetEnterpriseSupportChargeSummary r
GetEnterpriseSupportContractDetails r
GetResourcePolicy w
ListBillingViewSegments r
ListBillingViews r
ListBusinessSupportAccountCharges r
ListBusinessSupportSubscriptionHistory r
ListEnterpriseSupportLinkedAccountCharges r
ListSourceViewsForBillingView r
ListTagsForResource r
RedeemCredits w
TagResource w
UntagResource w
UpdateBillingPreferences w
UpdateBillingView w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/associate-accounts? AssociateAccounts w
POST/create-billing-group? CreateBillingGroup w
POST/create-custom-line-item? CreateCustomLineItem w
POST/create-pricing-plan? CreatePricingPlan w
POST/create-pricing-rule? CreatePricingRule w
POST/delete-billing-group? DeleteBillingGroup w
POST/delete-custom-line-item? DeleteCustomLineItem w
POST/delete-pricing-plan? DeletePricingPlan w
POST/delete-pricing-rule? DeletePricingRule w
POST/disassociate-accounts? DisassociateAccounts w
POST/get-billing-group-cost-report? GetBillingGroupCostReport r
POST/get-billing-transfer-preference? GetBillingTransferPreference r
POST/list-account-associations? ListAccountAssociations r
POST/list-billing-group-cost-reports? ListBillingGroupCostReports r
POST/list-billing-groups? ListBillingGroups r
POST/list-custom-line-item-versions? ListCustomLineItemVersions r
POST/list-custom-line-items? ListCustomLineItems r
POST/list-pricing-plans-associated-with-pricing-rule? ListPricingPlansAssociatedWithPricingRule r
POST/list-pricing-plans? ListPricingPlans r
POST/list-pricing-rules-associated-to-pricing-plan? ListPricingRulesAssociatedToPricingPlan r
POST/list-pricing-rules? ListPricingRules r
POST/list-resources-associated-to-custom-line-item? ListResourcesAssociatedToCustomLineItem r
POST/tags/*? TagResource w
POST/update-billing-group? UpdateBillingGroup w
POST/update-custom-line-item? UpdateCustomLineItem w
PUT/associate-pricing-rules? AssociatePricingRules w
PUT/batch-associate-resources-to-custom-line-item? BatchAssociateResourcesToCustomLineItem w
PUT/batch-disassociate-resources-from-custom-line-item? BatchDisassociateResourcesFromCustomLineItem w
PUT/disassociate-pricing-rules? DisassociatePricingRules w
PUT/update-billing-transfer-preference? UpdateBillingTransferPreference w
PUT/update-pricing-plan? UpdatePricingPlan w
PUT/update-pricing-rule? UpdatePricingRule w
DELETE/spending-limit/*/delete? DeleteSpendingLimit w
DELETE/tags/*? UntagResource w
GET/device/*? GetDevice r
GET/job/*? GetJob r
GET/quantum-task/*? GetQuantumTask r
GET/tags/*? ListTagsForResource r
PATCH/spending-limit/*/update? UpdateSpendingLimit w
POST/devices? SearchDevices r
POST/job? CreateJob w
POST/jobs? SearchJobs r
POST/quantum-task? CreateQuantumTask w
POST/quantum-tasks? SearchQuantumTasks r
POST/spending-limit? CreateSpendingLimit w
POST/spending-limits? SearchSpendingLimits r
POST/tags/*? TagResource w
PUT/job/*/cancel? CancelJob w
PUT/quantum-task/*/cancel? CancelQuantumTask w
CreateBudget w
CreateBudgetAction w
CreateNotification w
CreateSubscriber w
DeleteBudget w
DeleteBudgetAction w
DeleteNotification w
DeleteSubscriber w
DescribeBudget r
DescribeBudgetAction r
DescribeBudgetActionHistories r
DescribeBudgetActionsForAccount r
DescribeBudgetActionsForBudget r
DescribeBudgetNotificationsForAccount r
DescribeBudgetPerformanceHistory r
DescribeBudgets r
DescribeNotificationsForBudget r
DescribeSubscribersForNotification r
ExecuteBudgetAction w
ListTagsForResource r
TagResource w
UntagResource w
UpdateBudget w
UpdateBudgetAction w
UpdateNotification w
UpdateSubscriber w
CreateAnomalyMonitor w
CreateAnomalySubscription w
CreateCostCategoryDefinition w
DeleteAnomalyMonitor w
DeleteAnomalySubscription w
DeleteCostCategoryDefinition w
DescribeCostCategoryDefinition r
GetAnomalies r
GetAnomalyMonitors r
GetAnomalySubscriptions r
GetApproximateUsageRecords r
GetCommitmentPurchaseAnalysis r
GetCostAndUsage r
GetCostAndUsageComparisons r
GetCostAndUsageWithResources r
GetCostCategories r
GetCostComparisonDrivers r
GetCostForecast r
GetDimensionValues r
GetReservationCoverage r
GetReservationPurchaseRecommendation r
GetReservationUtilization r
GetRightsizingRecommendation r
GetSavingsPlanPurchaseRecommendationDetails r
GetSavingsPlansCoverage r
GetSavingsPlansPurchaseRecommendation r
GetSavingsPlansUtilization r
GetSavingsPlansUtilizationDetails r
GetTags r
GetUsageForecast r
ListCommitmentPurchaseAnalyses r
ListCostAllocationTagBackfillHistory r
ListCostAllocationTags r
ListCostCategoryDefinitions r
ListCostCategoryResourceAssociations r
ListSavingsPlansPurchaseRecommendationGeneration r
ListTagsForResource r
ProvideAnomalyFeedback w
StartCommitmentPurchaseAnalysis w
StartCostAllocationTagBackfill w
StartSavingsPlansPurchaseRecommendationGeneration w
TagResource w
UntagResource w
UpdateAnomalyMonitor w
UpdateAnomalySubscription w
UpdateCostAllocationTagsStatus w
UpdateCostCategoryDefinition w
POST/associate-to-configuration? AssociateToConfiguration w
POST/create-chime-webhook-configuration? CreateChimeWebhookConfiguration w
POST/create-custom-action? CreateCustomAction w
POST/create-ms-teams-channel-configuration? CreateMicrosoftTeamsChannelConfiguration w
POST/create-slack-channel-configuration? CreateSlackChannelConfiguration w
POST/delete-chime-webhook-configuration? DeleteChimeWebhookConfiguration w
POST/delete-custom-action? DeleteCustomAction w
POST/delete-ms-teams-channel-configuration? DeleteMicrosoftTeamsChannelConfiguration w
POST/delete-ms-teams-configured-teams? DeleteMicrosoftTeamsConfiguredTeam w
POST/delete-ms-teams-user-identity? DeleteMicrosoftTeamsUserIdentity w
POST/delete-slack-channel-configuration? DeleteSlackChannelConfiguration w
POST/delete-slack-user-identity? DeleteSlackUserIdentity w
POST/delete-slack-workspace-authorization? DeleteSlackWorkspaceAuthorization w
POST/describe-chime-webhook-configurations? DescribeChimeWebhookConfigurations r
POST/describe-slack-channel-configurations? DescribeSlackChannelConfigurations r
POST/describe-slack-user-identities? DescribeSlackUserIdentities r
POST/describe-slack-workspaces? DescribeSlackWorkspaces r
POST/disassociate-from-configuration? DisassociateFromConfiguration w
POST/get-account-preferences? GetAccountPreferences r
POST/get-custom-action? GetCustomAction r
POST/get-ms-teams-channel-configuration? GetMicrosoftTeamsChannelConfiguration r
POST/list-associations? ListAssociations r
POST/list-custom-actions? ListCustomActions r
POST/list-ms-teams-channel-configurations? ListMicrosoftTeamsChannelConfigurations r
POST/list-ms-teams-configured-teams? ListMicrosoftTeamsConfiguredTeams r
POST/list-ms-teams-user-identities? ListMicrosoftTeamsUserIdentities r
POST/list-tags-for-resource? ListTagsForResource r
POST/tag-resource? TagResource w
POST/untag-resource? UntagResource w
POST/update-account-preferences? UpdateAccountPreferences w
POST/update-chime-webhook-configuration? UpdateChimeWebhookConfiguration w
POST/update-custom-action? UpdateCustomAction w
POST/update-ms-teams-channel-configuration? UpdateMicrosoftTeamsChannelConfiguration w
POST/update-slack-channel-configuration? UpdateSlackChannelConfiguration w
DELETE/accounts/*/bots/*/events-configuration? DeleteEventsConfiguration w
DELETE/accounts/*/rooms/*/memberships/*? DeleteRoomMembership w
DELETE/accounts/*/rooms/*? DeleteRoom w
DELETE/accounts/*? DeleteAccount w
DELETE/phone-numbers/*? DeletePhoneNumber w
GET/accounts/*/bots/*/events-configuration? GetEventsConfiguration r
GET/accounts/*/bots/*? GetBot c
GET/accounts/*/bots? ListBots c
GET/accounts/*/retention-settings? GetRetentionSettings r
GET/accounts/*/rooms/*/memberships? ListRoomMemberships r
GET/accounts/*/rooms/*? GetRoom r
GET/accounts/*/rooms? ListRooms r
GET/accounts/*/settings? GetAccountSettings r
GET/accounts/*/users/*/settings? GetUserSettings r
GET/accounts/*/users/*? GetUser r
GET/accounts/*/users? ListUsers r
GET/accounts/*? GetAccount r
GET/accounts? ListAccounts r
GET/phone-number-countries? ListSupportedPhoneNumberCountries r
GET/phone-number-orders/*? GetPhoneNumberOrder r
GET/phone-number-orders? ListPhoneNumberOrders r
GET/phone-numbers/*? GetPhoneNumber r
GET/phone-numbers? ListPhoneNumbers r
GET/search?type=phone-numbers SearchAvailablePhoneNumbers r
GET/settings/phone-number? GetPhoneNumberSettings r
GET/settings? GetGlobalSettings r
POST/accounts/*/bots/*? UpdateBot w
POST/accounts/*/bots/*?operation=regenerate-security-token RegenerateSecurityToken w
POST/accounts/*/bots? CreateBot w
POST/accounts/*/conversations/*/messages/*?operation=redact RedactConversationMessage w
POST/accounts/*/rooms/*/memberships/*? UpdateRoomMembership w
POST/accounts/*/rooms/*/memberships? CreateRoomMembership w
POST/accounts/*/rooms/*/memberships?operation=batch-create BatchCreateRoomMembership w
POST/accounts/*/rooms/*/messages/*?operation=redact RedactRoomMessage w
POST/accounts/*/rooms/*? UpdateRoom w
POST/accounts/*/rooms? CreateRoom w
POST/accounts/*/users/*? UpdateUser w
POST/accounts/*/users/*?operation=associate-phone-number AssociatePhoneNumberWithUser w
POST/accounts/*/users/*?operation=disassociate-phone-number DisassociatePhoneNumberFromUser w
POST/accounts/*/users/*?operation=logout LogoutUser w
POST/accounts/*/users/*?operation=reset-personal-pin ResetPersonalPIN w
POST/accounts/*/users? BatchUpdateUser w
POST/accounts/*/users?operation=add InviteUsers w
POST/accounts/*/users?operation=create CreateUser w
POST/accounts/*/users?operation=suspend BatchSuspendUser w
POST/accounts/*/users?operation=unsuspend BatchUnsuspendUser w
POST/accounts/*? UpdateAccount w
POST/accounts/*?operation=associate-signin-delegate-groups AssociateSigninDelegateGroupsWithAccount w
POST/accounts/*?operation=disassociate-signin-delegate-groups DisassociateSigninDelegateGroupsFromAccount w
POST/accounts? CreateAccount w
POST/meetings/*/dial-outs? CreateMeetingDialOut w
POST/phone-number-orders? CreatePhoneNumberOrder w
POST/phone-numbers/*? UpdatePhoneNumber w
POST/phone-numbers/*?operation=restore RestorePhoneNumber w
POST/phone-numbers?operation=batch-delete BatchDeletePhoneNumber w
POST/phone-numbers?operation=batch-update BatchUpdatePhoneNumber w
PUT/accounts/*/bots/*/events-configuration? PutEventsConfiguration w
PUT/accounts/*/retention-settings? PutRetentionSettings w
PUT/accounts/*/settings? UpdateAccountSettings w
PUT/accounts/*/users/*/settings? UpdateUserSettings w
PUT/settings/phone-number? UpdatePhoneNumberSettings w
PUT/settings? UpdateGlobalSettings w
DELETE/app-instance-bots/*? DeleteAppInstanceBot w
DELETE/app-instance-users/*/endpoints/*? DeregisterAppInstanceUserEndpoint w
DELETE/app-instance-users/*? DeleteAppInstanceUser w
DELETE/app-instances/*/admins/*? DeleteAppInstanceAdmin w
DELETE/app-instances/*? DeleteAppInstance w
GET/app-instance-bots/*? DescribeAppInstanceBot r
GET/app-instance-bots? ListAppInstanceBots r
GET/app-instance-users/*/endpoints/*? DescribeAppInstanceUserEndpoint r
GET/app-instance-users/*/endpoints? ListAppInstanceUserEndpoints r
GET/app-instance-users/*? DescribeAppInstanceUser r
GET/app-instance-users? ListAppInstanceUsers r
GET/app-instances/*/admins/*? DescribeAppInstanceAdmin r
GET/app-instances/*/admins? ListAppInstanceAdmins r
GET/app-instances/*/retention-settings? GetAppInstanceRetentionSettings r
GET/app-instances/*? DescribeAppInstance r
GET/app-instances? ListAppInstances r
GET/tags? ListTagsForResource r
POST/app-instance-bots? CreateAppInstanceBot w
POST/app-instance-users/*/endpoints? RegisterAppInstanceUserEndpoint w
POST/app-instance-users? CreateAppInstanceUser w
POST/app-instances/*/admins? CreateAppInstanceAdmin w
POST/app-instances? CreateAppInstance w
POST/tags?operation=tag-resource TagResource w
POST/tags?operation=untag-resource UntagResource w
PUT/app-instance-bots/*? UpdateAppInstanceBot w
PUT/app-instance-users/*/endpoints/*? UpdateAppInstanceUserEndpoint w
PUT/app-instance-users/*/expiration-settings? PutAppInstanceUserExpirationSettings w
PUT/app-instance-users/*? UpdateAppInstanceUser w
PUT/app-instances/*/retention-settings? PutAppInstanceRetentionSettings w
PUT/app-instances/*? UpdateAppInstance w
DELETE/media-insights-pipeline-configurations/*? DeleteMediaInsightsPipelineConfiguration w
DELETE/media-pipeline-kinesis-video-stream-pools/*? DeleteMediaPipelineKinesisVideoStreamPool w
DELETE/sdk-media-capture-pipelines/*? DeleteMediaCapturePipeline w
DELETE/sdk-media-pipelines/*? DeleteMediaPipeline w
GET/media-insights-pipeline-configurations/*? GetMediaInsightsPipelineConfiguration r
GET/media-insights-pipeline-configurations? ListMediaInsightsPipelineConfigurations r
GET/media-insights-pipelines/*/speaker-search-tasks/*? GetSpeakerSearchTask r
GET/media-insights-pipelines/*/voice-tone-analysis-tasks/*? GetVoiceToneAnalysisTask r
GET/media-pipeline-kinesis-video-stream-pools/*? GetMediaPipelineKinesisVideoStreamPool r
GET/media-pipeline-kinesis-video-stream-pools? ListMediaPipelineKinesisVideoStreamPools r
GET/sdk-media-capture-pipelines/*? GetMediaCapturePipeline r
GET/sdk-media-capture-pipelines? ListMediaCapturePipelines r
GET/sdk-media-pipelines/*? GetMediaPipeline r
GET/sdk-media-pipelines? ListMediaPipelines r
GET/tags? ListTagsForResource r
POST/media-insights-pipeline-configurations? CreateMediaInsightsPipelineConfiguration w
POST/media-insights-pipelines/*/speaker-search-tasks/*?operation=stop StopSpeakerSearchTask w
POST/media-insights-pipelines/*/speaker-search-tasks?operation=start StartSpeakerSearchTask w
POST/media-insights-pipelines/*/voice-tone-analysis-tasks/*?operation=stop StopVoiceToneAnalysisTask w
POST/media-insights-pipelines/*/voice-tone-analysis-tasks?operation=start StartVoiceToneAnalysisTask w
POST/media-insights-pipelines? CreateMediaInsightsPipeline w
POST/media-pipeline-kinesis-video-stream-pools? CreateMediaPipelineKinesisVideoStreamPool w
POST/sdk-media-capture-pipelines? CreateMediaCapturePipeline w
POST/sdk-media-concatenation-pipelines? CreateMediaConcatenationPipeline w
POST/sdk-media-live-connector-pipelines? CreateMediaLiveConnectorPipeline w
POST/sdk-media-stream-pipelines? CreateMediaStreamPipeline w
POST/tags?operation=tag-resource TagResource w
POST/tags?operation=untag-resource UntagResource w
PUT/media-insights-pipeline-configurations/*? UpdateMediaInsightsPipelineConfiguration w
PUT/media-insights-pipeline-status/*? UpdateMediaInsightsPipelineStatus w
PUT/media-pipeline-kinesis-video-stream-pools/*? UpdateMediaPipelineKinesisVideoStreamPool w
DELETE/meetings/*/attendees/*? DeleteAttendee w
DELETE/meetings/*? DeleteMeeting w
GET/meetings/*/attendees/*? GetAttendee c
GET/meetings/*/attendees? ListAttendees c
GET/meetings/*? GetMeeting r
GET/tags? ListTagsForResource r
POST/meetings/*/attendees? CreateAttendee w
POST/meetings/*/attendees?operation=batch-create BatchCreateAttendee w
POST/meetings/*/transcription?operation=start StartMeetingTranscription w
POST/meetings/*/transcription?operation=stop StopMeetingTranscription w
POST/meetings? CreateMeeting w
POST/meetings?operation=create-attendees CreateMeetingWithAttendees w
POST/tags?operation=tag-resource TagResource w
POST/tags?operation=untag-resource UntagResource w
PUT/meetings/*/attendees/*/capabilities? UpdateAttendeeCapabilities w
PUT/meetings/*/attendees/capabilities?operation=batch-update-except BatchUpdateAttendeeCapabilitiesExcept w
DELETE/app-instances/*/streaming-configurations? DeleteMessagingStreamingConfigurations w
DELETE/channel-flows/*? DeleteChannelFlow w
DELETE/channels/*/bans/*? DeleteChannelBan w
DELETE/channels/*/channel-flow/*? DisassociateChannelFlow w
DELETE/channels/*/memberships/*? DeleteChannelMembership w
DELETE/channels/*/messages/*? DeleteChannelMessage w
DELETE/channels/*/moderators/*? DeleteChannelModerator w
DELETE/channels/*? DeleteChannel w
GET/app-instances/*/streaming-configurations? GetMessagingStreamingConfigurations r
GET/channel-flows/*? DescribeChannelFlow r
GET/channel-flows? ListChannelFlows r
GET/channels/*/bans/*? DescribeChannelBan r
GET/channels/*/bans? ListChannelBans r
GET/channels/*/memberships/*/preferences? GetChannelMembershipPreferences r
GET/channels/*/memberships/*? DescribeChannelMembership r
GET/channels/*/memberships? ListChannelMemberships r
GET/channels/*/messages/*? GetChannelMessage r
GET/channels/*/messages/*?scope=message-status GetChannelMessageStatus r
GET/channels/*/messages? ListChannelMessages r
GET/channels/*/moderators/*? DescribeChannelModerator r
GET/channels/*/moderators? ListChannelModerators r
GET/channels/*/subchannels? ListSubChannels r
GET/channels/*? DescribeChannel r
GET/channels/*?scope=app-instance-user-membership DescribeChannelMembershipForAppInstanceUser r
GET/channels/*?scope=app-instance-user-moderated-channel DescribeChannelModeratedByAppInstanceUser r
GET/channels? ListChannels r
GET/channels?scope=app-instance-user-memberships ListChannelMembershipsForAppInstanceUser r
GET/channels?scope=app-instance-user-moderated-channels ListChannelsModeratedByAppInstanceUser r
GET/channels?scope=channel-flow-associations ListChannelsAssociatedWithChannelFlow r
GET/endpoints/messaging-session? GetMessagingSessionEndpoint r
GET/tags? ListTagsForResource r
POST/channel-flows? CreateChannelFlow w
POST/channels/*/bans? CreateChannelBan w
POST/channels/*/memberships? CreateChannelMembership w
POST/channels/*/memberships?operation=batch-create BatchCreateChannelMembership w
POST/channels/*/messages/*?operation=redact RedactChannelMessage w
POST/channels/*/messages? SendChannelMessage w
POST/channels/*/moderators? CreateChannelModerator w
POST/channels/*?operation=channel-flow-callback ChannelFlowCallback w
POST/channels? CreateChannel w
POST/channels?operation=search SearchChannels r
POST/tags?operation=tag-resource TagResource w
POST/tags?operation=untag-resource UntagResource w
PUT/app-instances/*/streaming-configurations? PutMessagingStreamingConfigurations w
PUT/channel-flows/*? UpdateChannelFlow w
PUT/channels/*/channel-flow? AssociateChannelFlow w
PUT/channels/*/expiration-settings? PutChannelExpirationSettings w
PUT/channels/*/memberships/*/preferences? PutChannelMembershipPreferences w
PUT/channels/*/messages/*? UpdateChannelMessage w
PUT/channels/*/readMarker? UpdateChannelReadMarker w
PUT/channels/*? UpdateChannel w
DELETE/phone-numbers/*? DeletePhoneNumber w
DELETE/sip-media-applications/*? DeleteSipMediaApplication w
DELETE/sip-rules/*? DeleteSipRule w
DELETE/voice-connector-groups/*? DeleteVoiceConnectorGroup w
DELETE/voice-connectors/*/emergency-calling-configuration? DeleteVoiceConnectorEmergencyCallingConfiguration w
DELETE/voice-connectors/*/external-systems-configuration? DeleteVoiceConnectorExternalSystemsConfiguration w
DELETE/voice-connectors/*/origination? DeleteVoiceConnectorOrigination w
DELETE/voice-connectors/*/programmable-numbers/proxy? DeleteVoiceConnectorProxy w
DELETE/voice-connectors/*/proxy-sessions/*? DeleteProxySession w
DELETE/voice-connectors/*/streaming-configuration? DeleteVoiceConnectorStreamingConfiguration w
DELETE/voice-connectors/*/termination? DeleteVoiceConnectorTermination w
DELETE/voice-connectors/*? DeleteVoiceConnector w
DELETE/voice-profile-domains/*? DeleteVoiceProfileDomain w
DELETE/voice-profiles/*? DeleteVoiceProfile w
GET/phone-number-countries? ListSupportedPhoneNumberCountries r
GET/phone-number-orders/*? GetPhoneNumberOrder r
GET/phone-number-orders? ListPhoneNumberOrders r
GET/phone-numbers/*? GetPhoneNumber r
GET/phone-numbers? ListPhoneNumbers r
GET/search?type=phone-numbers SearchAvailablePhoneNumbers r
GET/settings/phone-number? GetPhoneNumberSettings r
GET/settings? GetGlobalSettings r
GET/sip-media-applications/*/alexa-skill-configuration? GetSipMediaApplicationAlexaSkillConfiguration r
GET/sip-media-applications/*/logging-configuration? GetSipMediaApplicationLoggingConfiguration r
GET/sip-media-applications/*? GetSipMediaApplication r
GET/sip-media-applications? ListSipMediaApplications r
GET/sip-rules/*? GetSipRule r
GET/sip-rules? ListSipRules r
GET/tags? ListTagsForResource r
GET/voice-connector-groups/*? GetVoiceConnectorGroup r
GET/voice-connector-groups? ListVoiceConnectorGroups r
GET/voice-connector-regions? ListAvailableVoiceConnectorRegions r
GET/voice-connectors/*/emergency-calling-configuration? GetVoiceConnectorEmergencyCallingConfiguration r
GET/voice-connectors/*/external-systems-configuration? GetVoiceConnectorExternalSystemsConfiguration r
GET/voice-connectors/*/logging-configuration? GetVoiceConnectorLoggingConfiguration r
GET/voice-connectors/*/origination? GetVoiceConnectorOrigination r
GET/voice-connectors/*/programmable-numbers/proxy? GetVoiceConnectorProxy r
GET/voice-connectors/*/proxy-sessions/*? GetProxySession r
GET/voice-connectors/*/proxy-sessions? ListProxySessions r
GET/voice-connectors/*/speaker-search-tasks/*? GetSpeakerSearchTask r
GET/voice-connectors/*/streaming-configuration? GetVoiceConnectorStreamingConfiguration r
GET/voice-connectors/*/termination/credentials? ListVoiceConnectorTerminationCredentials r
GET/voice-connectors/*/termination/health? GetVoiceConnectorTerminationHealth r
GET/voice-connectors/*/termination? GetVoiceConnectorTermination r
GET/voice-connectors/*/voice-tone-analysis-tasks/*? GetVoiceToneAnalysisTask r
GET/voice-connectors/*? GetVoiceConnector r
GET/voice-connectors? ListVoiceConnectors r
GET/voice-profile-domains/*? GetVoiceProfileDomain r
GET/voice-profile-domains? ListVoiceProfileDomains r
GET/voice-profiles/*? GetVoiceProfile r
GET/voice-profiles? ListVoiceProfiles r
POST/emergency-calling/address? ValidateE911Address w
POST/phone-number-orders? CreatePhoneNumberOrder w
POST/phone-numbers/*? UpdatePhoneNumber w
POST/phone-numbers/*?operation=restore RestorePhoneNumber w
POST/phone-numbers?operation=batch-delete BatchDeletePhoneNumber w
POST/phone-numbers?operation=batch-update BatchUpdatePhoneNumber w
POST/sip-media-applications/*/calls/*? UpdateSipMediaApplicationCall w
POST/sip-media-applications/*/calls? CreateSipMediaApplicationCall w
POST/sip-media-applications? CreateSipMediaApplication w
POST/sip-rules? CreateSipRule w
POST/tags?operation=tag-resource TagResource w
POST/tags?operation=untag-resource UntagResource w
POST/voice-connector-groups/*?operation=associate-phone-numbers AssociatePhoneNumbersWithVoiceConnectorGroup w
POST/voice-connector-groups/*?operation=disassociate-phone-numbers DisassociatePhoneNumbersFromVoiceConnectorGroup w
POST/voice-connector-groups? CreateVoiceConnectorGroup w
POST/voice-connectors/*/proxy-sessions/*? UpdateProxySession w
POST/voice-connectors/*/proxy-sessions? CreateProxySession w
POST/voice-connectors/*/speaker-search-tasks/*?operation=stop StopSpeakerSearchTask w
POST/voice-connectors/*/speaker-search-tasks? StartSpeakerSearchTask w
POST/voice-connectors/*/termination/credentials?operation=delete DeleteVoiceConnectorTerminationCredentials w
POST/voice-connectors/*/termination/credentials?operation=put PutVoiceConnectorTerminationCredentials w
POST/voice-connectors/*/voice-tone-analysis-tasks/*?operation=stop StopVoiceToneAnalysisTask w
POST/voice-connectors/*/voice-tone-analysis-tasks? StartVoiceToneAnalysisTask w
POST/voice-connectors/*?operation=associate-phone-numbers AssociatePhoneNumbersWithVoiceConnector w
POST/voice-connectors/*?operation=disassociate-phone-numbers DisassociatePhoneNumbersFromVoiceConnector w
POST/voice-connectors? CreateVoiceConnector w
POST/voice-profile-domains? CreateVoiceProfileDomain w
POST/voice-profiles? CreateVoiceProfile w
PUT/settings/phone-number? UpdatePhoneNumberSettings w
PUT/settings? UpdateGlobalSettings w
PUT/sip-media-applications/*/alexa-skill-configuration? PutSipMediaApplicationAlexaSkillConfiguration w
PUT/sip-media-applications/*/logging-configuration? PutSipMediaApplicationLoggingConfiguration w
PUT/sip-media-applications/*? UpdateSipMediaApplication w
PUT/sip-rules/*? UpdateSipRule w
PUT/voice-connector-groups/*? UpdateVoiceConnectorGroup w
PUT/voice-connectors/*/emergency-calling-configuration? PutVoiceConnectorEmergencyCallingConfiguration w
PUT/voice-connectors/*/external-systems-configuration? PutVoiceConnectorExternalSystemsConfiguration w
PUT/voice-connectors/*/logging-configuration? PutVoiceConnectorLoggingConfiguration w
PUT/voice-connectors/*/origination? PutVoiceConnectorOrigination w
PUT/voice-connectors/*/programmable-numbers/proxy? PutVoiceConnectorProxy w
PUT/voice-connectors/*/streaming-configuration? PutVoiceConnectorStreamingConfiguration w
PUT/voice-connectors/*/termination? PutVoiceConnectorTermination w
PUT/voice-connectors/*? UpdateVoiceConnector w
PUT/voice-profile-domains/*? UpdateVoiceProfileDomain w
PUT/voice-profiles/*? UpdateVoiceProfile w
DELETE/collaborations/*/member/*? DeleteMember w
DELETE/collaborations/*? DeleteCollaboration w
DELETE/configuredTables/*/analysisRule/*? DeleteConfiguredTableAnalysisRule w
DELETE/configuredTables/*? DeleteConfiguredTable w
DELETE/memberships/*/analysistemplates/*? DeleteAnalysisTemplate w
DELETE/memberships/*/configuredTableAssociations/*/analysisRule/*? DeleteConfiguredTableAssociationAnalysisRule w
DELETE/memberships/*/configuredTableAssociations/*? DeleteConfiguredTableAssociation w
DELETE/memberships/*/configuredaudiencemodelassociations/*? DeleteConfiguredAudienceModelAssociation w
DELETE/memberships/*/idmappingtables/*? DeleteIdMappingTable w
DELETE/memberships/*/idnamespaceassociations/*? DeleteIdNamespaceAssociation w
DELETE/memberships/*/intermediateTables/*/analysisRule/*? DeleteIntermediateTableAnalysisRule w
DELETE/memberships/*/intermediateTables/*? DeleteIntermediateTable w
DELETE/memberships/*/privacybudgettemplates/*? DeletePrivacyBudgetTemplate w
DELETE/memberships/*? DeleteMembership w
DELETE/tags/*? UntagResource w
GET/collaborations/*/analysistemplates/*? GetCollaborationAnalysisTemplate r
GET/collaborations/*/analysistemplates? ListCollaborationAnalysisTemplates r
GET/collaborations/*/changeRequests/*? GetCollaborationChangeRequest r
GET/collaborations/*/changeRequests? ListCollaborationChangeRequests r
GET/collaborations/*/configuredaudiencemodelassociations/*? GetCollaborationConfiguredAudienceModelAssociation r
GET/collaborations/*/configuredaudiencemodelassociations? ListCollaborationConfiguredAudienceModelAssociations r
GET/collaborations/*/idnamespaceassociations/*? GetCollaborationIdNamespaceAssociation r
GET/collaborations/*/idnamespaceassociations? ListCollaborationIdNamespaceAssociations r
GET/collaborations/*/members? ListMembers r
GET/collaborations/*/privacybudgets? ListCollaborationPrivacyBudgets r
GET/collaborations/*/privacybudgettemplates/*? GetCollaborationPrivacyBudgetTemplate r
GET/collaborations/*/privacybudgettemplates? ListCollaborationPrivacyBudgetTemplates r
GET/collaborations/*/schemas/*/analysisRule/*? GetSchemaAnalysisRule r
GET/collaborations/*/schemas/*? GetSchema r
GET/collaborations/*/schemas? ListSchemas r
GET/collaborations/*? GetCollaboration r
GET/collaborations? ListCollaborations r
GET/configuredTables/*/analysisRule/*? GetConfiguredTableAnalysisRule r
GET/configuredTables/*? GetConfiguredTable r
GET/configuredTables? ListConfiguredTables r
GET/memberships/*/analysislogexports/*? GetAnalysisLogExport r
GET/memberships/*/analysislogexports? ListAnalysisLogExports r
GET/memberships/*/analysistemplates/*? GetAnalysisTemplate r
GET/memberships/*/analysistemplates? ListAnalysisTemplates r
GET/memberships/*/configuredTableAssociations/*/analysisRule/*? GetConfiguredTableAssociationAnalysisRule r
GET/memberships/*/configuredTableAssociations/*? GetConfiguredTableAssociation r
GET/memberships/*/configuredTableAssociations? ListConfiguredTableAssociations r
GET/memberships/*/configuredaudiencemodelassociations/*? GetConfiguredAudienceModelAssociation r
GET/memberships/*/configuredaudiencemodelassociations? ListConfiguredAudienceModelAssociations r
GET/memberships/*/idmappingtables/*? GetIdMappingTable r
GET/memberships/*/idmappingtables? ListIdMappingTables r
GET/memberships/*/idnamespaceassociations/*? GetIdNamespaceAssociation r
GET/memberships/*/idnamespaceassociations? ListIdNamespaceAssociations r
GET/memberships/*/intermediateTables/*/analysisRule/*? GetIntermediateTableAnalysisRule r
GET/memberships/*/intermediateTables/*/versions? ListIntermediateTableVersions r
GET/memberships/*/intermediateTables/*? GetIntermediateTable r
GET/memberships/*/intermediateTables? ListIntermediateTables r
GET/memberships/*/privacybudgets? ListPrivacyBudgets r
GET/memberships/*/privacybudgettemplates/*? GetPrivacyBudgetTemplate r
GET/memberships/*/privacybudgettemplates? ListPrivacyBudgetTemplates r
GET/memberships/*/protectedJobs/*? GetProtectedJob r
GET/memberships/*/protectedJobs? ListProtectedJobs r
GET/memberships/*/protectedQueries/*? GetProtectedQuery r
GET/memberships/*/protectedQueries? ListProtectedQueries r
GET/memberships/*? GetMembership r
GET/memberships? ListMemberships r
GET/tags/*? ListTagsForResource r
PATCH/collaborations/*/changeRequests/*? UpdateCollaborationChangeRequest w
PATCH/collaborations/*? UpdateCollaboration w
PATCH/configuredTables/*/analysisRule/*? UpdateConfiguredTableAnalysisRule w
PATCH/configuredTables/*? UpdateConfiguredTable w
PATCH/memberships/*/analysistemplates/*? UpdateAnalysisTemplate w
PATCH/memberships/*/configuredTableAssociations/*/analysisRule/*? UpdateConfiguredTableAssociationAnalysisRule w
PATCH/memberships/*/configuredTableAssociations/*? UpdateConfiguredTableAssociation w
PATCH/memberships/*/configuredaudiencemodelassociations/*? UpdateConfiguredAudienceModelAssociation w
PATCH/memberships/*/idmappingtables/*? UpdateIdMappingTable w
PATCH/memberships/*/idnamespaceassociations/*? UpdateIdNamespaceAssociation w
PATCH/memberships/*/intermediateTables/*/analysisRule/*? UpdateIntermediateTableAnalysisRule w
PATCH/memberships/*/intermediateTables/*? UpdateIntermediateTable w
PATCH/memberships/*/privacybudgettemplates/*? UpdatePrivacyBudgetTemplate w
PATCH/memberships/*/protectedJobs/*? UpdateProtectedJob w
PATCH/memberships/*/protectedQueries/*? UpdateProtectedQuery w
PATCH/memberships/*? UpdateMembership w
POST/collaborations/*/batch-analysistemplates? BatchGetCollaborationAnalysisTemplate r
POST/collaborations/*/batch-schema-analysis-rule? BatchGetSchemaAnalysisRule r
POST/collaborations/*/batch-schema? BatchGetSchema r
POST/collaborations/*/changeRequests? CreateCollaborationChangeRequest w
POST/collaborations? CreateCollaboration w
POST/configuredTables/*/analysisRule? CreateConfiguredTableAnalysisRule w
POST/configuredTables? CreateConfiguredTable w
POST/memberships/*/analysislogexports? StartAnalysisLogExport w
POST/memberships/*/analysistemplates? CreateAnalysisTemplate w
POST/memberships/*/configuredTableAssociations/*/analysisRule? CreateConfiguredTableAssociationAnalysisRule w
POST/memberships/*/configuredTableAssociations? CreateConfiguredTableAssociation w
POST/memberships/*/configuredaudiencemodelassociations? CreateConfiguredAudienceModelAssociation w
POST/memberships/*/disallowIntermediateTable? DisallowIntermediateTable w
POST/memberships/*/idmappingtables/*/populate? PopulateIdMappingTable w
POST/memberships/*/idmappingtables? CreateIdMappingTable w
POST/memberships/*/idnamespaceassociations? CreateIdNamespaceAssociation w
POST/memberships/*/intermediateTables/*/analysisRule? CreateIntermediateTableAnalysisRule w
POST/memberships/*/intermediateTables/*/populate? PopulateIntermediateTable w
POST/memberships/*/intermediateTables? CreateIntermediateTable w
POST/memberships/*/previewprivacyimpact? PreviewPrivacyImpact w
POST/memberships/*/privacybudgettemplates? CreatePrivacyBudgetTemplate w
POST/memberships/*/protectedJobs? StartProtectedJob w
POST/memberships/*/protectedQueries? StartProtectedQuery w
POST/memberships? CreateMembership w
POST/tags/*? TagResource w
DELETE/audience-generation-job/*? DeleteAudienceGenerationJob w
DELETE/audience-model/*? DeleteAudienceModel w
DELETE/configured-audience-model/*/policy? DeleteConfiguredAudienceModelPolicy w
DELETE/configured-audience-model/*? DeleteConfiguredAudienceModel w
DELETE/configured-model-algorithms/*? DeleteConfiguredModelAlgorithm w
DELETE/memberships/*/configured-model-algorithm-associations/*? DeleteConfiguredModelAlgorithmAssociation w
DELETE/memberships/*/ml-configurations? DeleteMLConfiguration w
DELETE/memberships/*/ml-input-channels/*? DeleteMLInputChannelData w
DELETE/memberships/*/trained-models/*? DeleteTrainedModelOutput w
DELETE/tags/*? UntagResource w
DELETE/training-dataset/*? DeleteTrainingDataset w
GET/audience-export-job? ListAudienceExportJobs r
GET/audience-generation-job/*? GetAudienceGenerationJob r
GET/audience-generation-job? ListAudienceGenerationJobs r
GET/audience-model/*? GetAudienceModel r
GET/audience-model? ListAudienceModels r
GET/collaborations/*/configured-model-algorithm-associations/*? GetCollaborationConfiguredModelAlgorithmAssociation r
GET/collaborations/*/configured-model-algorithm-associations? ListCollaborationConfiguredModelAlgorithmAssociations r
GET/collaborations/*/ml-input-channels/*? GetCollaborationMLInputChannel r
GET/collaborations/*/ml-input-channels? ListCollaborationMLInputChannels r
GET/collaborations/*/trained-model-inference-jobs? ListCollaborationTrainedModelInferenceJobs r
GET/collaborations/*/trained-models/*/export-jobs? ListCollaborationTrainedModelExportJobs r
GET/collaborations/*/trained-models/*? GetCollaborationTrainedModel r
GET/collaborations/*/trained-models? ListCollaborationTrainedModels r
GET/configured-audience-model/*/policy? GetConfiguredAudienceModelPolicy r
GET/configured-audience-model/*? GetConfiguredAudienceModel r
GET/configured-audience-model? ListConfiguredAudienceModels r
GET/configured-model-algorithms/*? GetConfiguredModelAlgorithm r
GET/configured-model-algorithms? ListConfiguredModelAlgorithms r
GET/memberships/*/configured-model-algorithm-associations/*? GetConfiguredModelAlgorithmAssociation r
GET/memberships/*/configured-model-algorithm-associations? ListConfiguredModelAlgorithmAssociations r
GET/memberships/*/ml-configurations? GetMLConfiguration r
GET/memberships/*/ml-input-channels/*? GetMLInputChannel r
GET/memberships/*/ml-input-channels? ListMLInputChannels r
GET/memberships/*/trained-model-inference-jobs/*? GetTrainedModelInferenceJob r
GET/memberships/*/trained-model-inference-jobs? ListTrainedModelInferenceJobs r
GET/memberships/*/trained-models/*/versions? ListTrainedModelVersions r
GET/memberships/*/trained-models/*? GetTrainedModel r
GET/memberships/*/trained-models? ListTrainedModels r
GET/tags/*? ListTagsForResource r
GET/training-dataset/*? GetTrainingDataset r
GET/training-dataset? ListTrainingDatasets r
PATCH/configured-audience-model/*? UpdateConfiguredAudienceModel w
PATCH/memberships/*/trained-model-inference-jobs/*? CancelTrainedModelInferenceJob w
PATCH/memberships/*/trained-models/*? CancelTrainedModel w
POST/audience-export-job? StartAudienceExportJob w
POST/audience-generation-job? StartAudienceGenerationJob w
POST/audience-model? CreateAudienceModel w
POST/configured-audience-model? CreateConfiguredAudienceModel w
POST/configured-model-algorithms? CreateConfiguredModelAlgorithm w
POST/memberships/*/configured-model-algorithm-associations? CreateConfiguredModelAlgorithmAssociation w
POST/memberships/*/ml-input-channels? CreateMLInputChannel w
POST/memberships/*/trained-model-inference-jobs? StartTrainedModelInferenceJob w
POST/memberships/*/trained-models/*/export-jobs? StartTrainedModelExportJob w
POST/memberships/*/trained-models? CreateTrainedModel w
POST/tags/*? TagResource w
POST/training-dataset? CreateTrainingDataset w
PUT/configured-audience-model/*/policy? PutConfiguredAudienceModelPolicy w
PUT/memberships/*/ml-configurations? PutMLConfiguration w
CreateEnvironmentEC2 w
CreateEnvironmentMembership w
DeleteEnvironment w
DeleteEnvironmentMembership w
DescribeEnvironmentMemberships r
DescribeEnvironmentStatus r
DescribeEnvironments r
ListEnvironments r
ListTagsForResource r
TagResource w
UntagResource w
UpdateEnvironment w
UpdateEnvironmentMembership w
CancelResourceRequest w
CreateResource w
DeleteResource w
GetResource r
GetResourceRequestStatus r
ListResourceRequests r
ListResources r
UpdateResource w
POST/amazonclouddirectory/2017-01-11/batchread? BatchRead w
POST/amazonclouddirectory/2017-01-11/directory/get? GetDirectory r
POST/amazonclouddirectory/2017-01-11/directory/list? ListDirectories r
POST/amazonclouddirectory/2017-01-11/facet/attributes? ListFacetAttributes r
POST/amazonclouddirectory/2017-01-11/facet/list? ListFacetNames r
POST/amazonclouddirectory/2017-01-11/facet? GetFacet r
POST/amazonclouddirectory/2017-01-11/index/targets? ListIndex r
POST/amazonclouddirectory/2017-01-11/object/attributes/get? GetObjectAttributes r
POST/amazonclouddirectory/2017-01-11/object/attributes? ListObjectAttributes r
POST/amazonclouddirectory/2017-01-11/object/children? ListObjectChildren r
POST/amazonclouddirectory/2017-01-11/object/indices? ListAttachedIndices r
POST/amazonclouddirectory/2017-01-11/object/information? GetObjectInformation r
POST/amazonclouddirectory/2017-01-11/object/parent? ListObjectParents r
POST/amazonclouddirectory/2017-01-11/object/parentpaths? ListObjectParentPaths r
POST/amazonclouddirectory/2017-01-11/object/policy? ListObjectPolicies r
POST/amazonclouddirectory/2017-01-11/policy/attachment? ListPolicyAttachments r
POST/amazonclouddirectory/2017-01-11/policy/lookup? LookupPolicy r
POST/amazonclouddirectory/2017-01-11/schema/applied? ListAppliedSchemaArns r
POST/amazonclouddirectory/2017-01-11/schema/development? ListDevelopmentSchemaArns r
POST/amazonclouddirectory/2017-01-11/schema/getappliedschema? GetAppliedSchemaVersion r
POST/amazonclouddirectory/2017-01-11/schema/json? GetSchemaAsJson r
POST/amazonclouddirectory/2017-01-11/schema/managed? ListManagedSchemaArns r
POST/amazonclouddirectory/2017-01-11/schema/published? ListPublishedSchemaArns r
POST/amazonclouddirectory/2017-01-11/tags? ListTagsForResource r
POST/amazonclouddirectory/2017-01-11/typedlink/attributes/get? GetLinkAttributes r
POST/amazonclouddirectory/2017-01-11/typedlink/attributes/update? UpdateLinkAttributes w
POST/amazonclouddirectory/2017-01-11/typedlink/facet/attributes? ListTypedLinkFacetAttributes r
POST/amazonclouddirectory/2017-01-11/typedlink/facet/get? GetTypedLinkFacetInformation r
POST/amazonclouddirectory/2017-01-11/typedlink/facet/list? ListTypedLinkFacetNames r
POST/amazonclouddirectory/2017-01-11/typedlink/incoming? ListIncomingTypedLinks r
POST/amazonclouddirectory/2017-01-11/typedlink/outgoing? ListOutgoingTypedLinks r
PUT/amazonclouddirectory/2017-01-11/batchwrite? BatchWrite w
PUT/amazonclouddirectory/2017-01-11/directory/create? CreateDirectory w
PUT/amazonclouddirectory/2017-01-11/directory/disable? DisableDirectory w
PUT/amazonclouddirectory/2017-01-11/directory/enable? EnableDirectory w
PUT/amazonclouddirectory/2017-01-11/directory? DeleteDirectory w
PUT/amazonclouddirectory/2017-01-11/facet/create? CreateFacet w
PUT/amazonclouddirectory/2017-01-11/facet/delete? DeleteFacet w
PUT/amazonclouddirectory/2017-01-11/facet? UpdateFacet w
PUT/amazonclouddirectory/2017-01-11/index/attach? AttachToIndex w
PUT/amazonclouddirectory/2017-01-11/index/detach? DetachFromIndex w
PUT/amazonclouddirectory/2017-01-11/index? CreateIndex w
PUT/amazonclouddirectory/2017-01-11/object/attach? AttachObject w
PUT/amazonclouddirectory/2017-01-11/object/delete? DeleteObject w
PUT/amazonclouddirectory/2017-01-11/object/detach? DetachObject w
PUT/amazonclouddirectory/2017-01-11/object/facets/delete? RemoveFacetFromObject w
PUT/amazonclouddirectory/2017-01-11/object/facets? AddFacetToObject w
PUT/amazonclouddirectory/2017-01-11/object/update? UpdateObjectAttributes w
PUT/amazonclouddirectory/2017-01-11/object? CreateObject w
PUT/amazonclouddirectory/2017-01-11/policy/attach? AttachPolicy w
PUT/amazonclouddirectory/2017-01-11/policy/detach? DetachPolicy w
PUT/amazonclouddirectory/2017-01-11/schema/apply? ApplySchema w
PUT/amazonclouddirectory/2017-01-11/schema/create? CreateSchema w
PUT/amazonclouddirectory/2017-01-11/schema/json? PutSchemaFromJson w
PUT/amazonclouddirectory/2017-01-11/schema/publish? PublishSchema w
PUT/amazonclouddirectory/2017-01-11/schema/update? UpdateSchema w
PUT/amazonclouddirectory/2017-01-11/schema/upgradeapplied? UpgradeAppliedSchema w
PUT/amazonclouddirectory/2017-01-11/schema/upgradepublished? UpgradePublishedSchema w
PUT/amazonclouddirectory/2017-01-11/schema? DeleteSchema w
PUT/amazonclouddirectory/2017-01-11/tags/add? TagResource w
PUT/amazonclouddirectory/2017-01-11/tags/remove? UntagResource w
PUT/amazonclouddirectory/2017-01-11/typedlink/attach? AttachTypedLink w
PUT/amazonclouddirectory/2017-01-11/typedlink/detach? DetachTypedLink w
PUT/amazonclouddirectory/2017-01-11/typedlink/facet/create? CreateTypedLinkFacet w
PUT/amazonclouddirectory/2017-01-11/typedlink/facet/delete? DeleteTypedLinkFacet w
PUT/amazonclouddirectory/2017-01-11/typedlink/facet? UpdateTypedLinkFacet w
ActivateOrganizationsAccess w
ActivateType w
BatchDescribeTypeConfigurations r
CancelUpdateStack w StackName
ContinueUpdateRollback w StackName
CreateChangeSet w StackName
CreateGeneratedTemplate w
CreateStack w StackName
CreateStackInstances w
CreateStackRefactor w
CreateStackSet w
DeactivateOrganizationsAccess w
DeactivateType w
DeleteChangeSet w
DeleteGeneratedTemplate w
DeleteStack w StackName
DeleteStackInstances w
DeleteStackSet w
DeregisterType w
DescribeAccountLimits r
DescribeChangeSet r
DescribeChangeSetHooks r
DescribeEvents r
DescribeGeneratedTemplate r
DescribeOrganizationsAccess r
DescribePublisher r
DescribeResourceScan r
DescribeStackDriftDetectionStatus r
DescribeStackEvents r StackName
DescribeStackInstance r
DescribeStackRefactor r
DescribeStackResource r StackName
DescribeStackResourceDrifts r StackName
DescribeStackResources r
DescribeStackSet r
DescribeStackSetOperation r
DescribeStacks r
DescribeType r
DescribeTypeRegistration r
DetectStackDrift w StackName
DetectStackResourceDrift w StackName
DetectStackSetDrift w
EstimateTemplateCost w
ExecuteChangeSet w
ExecuteStackRefactor w
GetGeneratedTemplate r
GetHookResult r
GetStackPolicy r StackName
GetTemplate r
GetTemplateSummary r
ImportStacksToStackSet w
ListChangeSets r StackName
ListExports r
ListGeneratedTemplates r
ListHookResults r
ListImports r
ListResourceScanRelatedResources r
ListResourceScanResources r
ListResourceScans r
ListStackInstanceResourceDrifts r
ListStackInstances r
ListStackRefactorActions r
ListStackRefactors r
ListStackResources r StackName
ListStackSetAutoDeploymentTargets r
ListStackSetOperationResults r
ListStackSetOperations r
ListStackSets r
ListStacks r
ListTypeRegistrations r
ListTypeVersions r
ListTypes r
PublishType w
RecordHandlerProgress w
RegisterPublisher w
RegisterType w
RollbackStack w StackName
SetStackPolicy w StackName
SetTypeConfiguration w
SetTypeDefaultVersion w
SignalResource w StackName
StartResourceScan w
StopStackSetOperation w
TestType w
UpdateGeneratedTemplate w
UpdateStack w StackName
UpdateStackInstances w
UpdateStackSet w
UpdateTerminationProtection w StackName
ValidateTemplate r
DELETE/2020-05-31/anycast-ip-list/*? DeleteAnycastIpList w
DELETE/2020-05-31/cache-policy/*? DeleteCachePolicy w
DELETE/2020-05-31/connection-function/*? DeleteConnectionFunction w
DELETE/2020-05-31/connection-group/*? DeleteConnectionGroup w
DELETE/2020-05-31/continuous-deployment-policy/*? DeleteContinuousDeploymentPolicy w
DELETE/2020-05-31/distribution-tenant/*? DeleteDistributionTenant w
DELETE/2020-05-31/distribution/*? DeleteDistribution w
DELETE/2020-05-31/distributions/*/monitoring-subscription? DeleteMonitoringSubscription w
DELETE/2020-05-31/field-level-encryption-profile/*? DeleteFieldLevelEncryptionProfile w
DELETE/2020-05-31/field-level-encryption/*? DeleteFieldLevelEncryptionConfig w
DELETE/2020-05-31/function/*? DeleteFunction w
DELETE/2020-05-31/key-group/*? DeleteKeyGroup w
DELETE/2020-05-31/key-value-store/*? DeleteKeyValueStore w
DELETE/2020-05-31/origin-access-control/*? DeleteOriginAccessControl w
DELETE/2020-05-31/origin-access-identity/cloudfront/*? DeleteCloudFrontOriginAccessIdentity w
DELETE/2020-05-31/origin-request-policy/*? DeleteOriginRequestPolicy w
DELETE/2020-05-31/public-key/*? DeletePublicKey w
DELETE/2020-05-31/response-headers-policy/*? DeleteResponseHeadersPolicy w
DELETE/2020-05-31/streaming-distribution/*? DeleteStreamingDistribution w
DELETE/2020-05-31/trust-store/*? DeleteTrustStore w
DELETE/2020-05-31/vpc-origin/*? DeleteVpcOrigin w
GET/2020-05-31/anycast-ip-list/*? GetAnycastIpList r
GET/2020-05-31/anycast-ip-list? ListAnycastIpLists r
GET/2020-05-31/cache-policy/*/config? GetCachePolicyConfig r
GET/2020-05-31/cache-policy/*? GetCachePolicy r
GET/2020-05-31/cache-policy? ListCachePolicies r
GET/2020-05-31/conflicting-alias? ListConflictingAliases r
GET/2020-05-31/connection-function/*/describe? DescribeConnectionFunction r
GET/2020-05-31/connection-function/*? GetConnectionFunction r
GET/2020-05-31/connection-group/*? GetConnectionGroup r
GET/2020-05-31/connection-group? GetConnectionGroupByRoutingEndpoint r
GET/2020-05-31/continuous-deployment-policy/*/config? GetContinuousDeploymentPolicyConfig r
GET/2020-05-31/continuous-deployment-policy/*? GetContinuousDeploymentPolicy r
GET/2020-05-31/continuous-deployment-policy? ListContinuousDeploymentPolicies r
GET/2020-05-31/distribution-tenant/*/invalidation/*? GetInvalidationForDistributionTenant r
GET/2020-05-31/distribution-tenant/*/invalidation? ListInvalidationsForDistributionTenant r
GET/2020-05-31/distribution-tenant/*? GetDistributionTenant r
GET/2020-05-31/distribution-tenant? GetDistributionTenantByDomain r
GET/2020-05-31/distribution/*/config? GetDistributionConfig r
GET/2020-05-31/distribution/*/invalidation/*? GetInvalidation r
GET/2020-05-31/distribution/*/invalidation? ListInvalidations r
GET/2020-05-31/distribution/*? GetDistribution r
GET/2020-05-31/distribution? ListDistributions r
GET/2020-05-31/distributions/*/monitoring-subscription? GetMonitoringSubscription r
GET/2020-05-31/distributionsByAnycastIpListId/*? ListDistributionsByAnycastIpListId r
GET/2020-05-31/distributionsByCachePolicyId/*? ListDistributionsByCachePolicyId r
GET/2020-05-31/distributionsByConnectionFunction? ListDistributionsByConnectionFunction r
GET/2020-05-31/distributionsByConnectionMode/*? ListDistributionsByConnectionMode r
GET/2020-05-31/distributionsByKeyGroupId/*? ListDistributionsByKeyGroup r
GET/2020-05-31/distributionsByOriginRequestPolicyId/*? ListDistributionsByOriginRequestPolicyId r
GET/2020-05-31/distributionsByOwnedResource/*? ListDistributionsByOwnedResource r
GET/2020-05-31/distributionsByResponseHeadersPolicyId/*? ListDistributionsByResponseHeadersPolicyId r
GET/2020-05-31/distributionsByTrustStore? ListDistributionsByTrustStore r
GET/2020-05-31/distributionsByVpcOriginId/*? ListDistributionsByVpcOriginId r
GET/2020-05-31/distributionsByWebACLId/*? ListDistributionsByWebACLId r
GET/2020-05-31/field-level-encryption-profile/*/config? GetFieldLevelEncryptionProfileConfig r
GET/2020-05-31/field-level-encryption-profile/*? GetFieldLevelEncryptionProfile r
GET/2020-05-31/field-level-encryption-profile? ListFieldLevelEncryptionProfiles r
GET/2020-05-31/field-level-encryption/*/config? GetFieldLevelEncryptionConfig r
GET/2020-05-31/field-level-encryption/*? GetFieldLevelEncryption r
GET/2020-05-31/field-level-encryption? ListFieldLevelEncryptionConfigs r
GET/2020-05-31/function/*/describe? DescribeFunction r
GET/2020-05-31/function/*? GetFunction r
GET/2020-05-31/function? ListFunctions r
GET/2020-05-31/key-group/*/config? GetKeyGroupConfig r
GET/2020-05-31/key-group/*? GetKeyGroup r
GET/2020-05-31/key-group? ListKeyGroups r
GET/2020-05-31/key-value-store/*? DescribeKeyValueStore r
GET/2020-05-31/key-value-store? ListKeyValueStores r
GET/2020-05-31/managed-certificate/*? GetManagedCertificateDetails r
GET/2020-05-31/origin-access-control/*/config? GetOriginAccessControlConfig r
GET/2020-05-31/origin-access-control/*? GetOriginAccessControl r
GET/2020-05-31/origin-access-control? ListOriginAccessControls r
GET/2020-05-31/origin-access-identity/cloudfront/*/config? GetCloudFrontOriginAccessIdentityConfig r
GET/2020-05-31/origin-access-identity/cloudfront/*? GetCloudFrontOriginAccessIdentity r
GET/2020-05-31/origin-access-identity/cloudfront? ListCloudFrontOriginAccessIdentities r
GET/2020-05-31/origin-request-policy/*/config? GetOriginRequestPolicyConfig r
GET/2020-05-31/origin-request-policy/*? GetOriginRequestPolicy r
GET/2020-05-31/origin-request-policy? ListOriginRequestPolicies r
GET/2020-05-31/public-key/*/config? GetPublicKeyConfig r
GET/2020-05-31/public-key/*? GetPublicKey r
GET/2020-05-31/public-key? ListPublicKeys r
GET/2020-05-31/realtime-log-config? ListRealtimeLogConfigs r
GET/2020-05-31/response-headers-policy/*/config? GetResponseHeadersPolicyConfig r
GET/2020-05-31/response-headers-policy/*? GetResponseHeadersPolicy r
GET/2020-05-31/response-headers-policy? ListResponseHeadersPolicies r
GET/2020-05-31/streaming-distribution/*/config? GetStreamingDistributionConfig r
GET/2020-05-31/streaming-distribution/*? GetStreamingDistribution r
GET/2020-05-31/streaming-distribution? ListStreamingDistributions r
GET/2020-05-31/tagging? ListTagsForResource r
GET/2020-05-31/trust-store/*? GetTrustStore r
GET/2020-05-31/vpc-origin/*? GetVpcOrigin r
GET/2020-05-31/vpc-origin? ListVpcOrigins r
POST/2020-05-31/anycast-ip-list? CreateAnycastIpList w
POST/2020-05-31/cache-policy? CreateCachePolicy w
POST/2020-05-31/connection-function/*/publish? PublishConnectionFunction w
POST/2020-05-31/connection-function/*/test? TestConnectionFunction w
POST/2020-05-31/connection-function? CreateConnectionFunction w
POST/2020-05-31/connection-functions? ListConnectionFunctions r
POST/2020-05-31/connection-group? CreateConnectionGroup w
POST/2020-05-31/connection-groups? ListConnectionGroups r
POST/2020-05-31/continuous-deployment-policy? CreateContinuousDeploymentPolicy w
POST/2020-05-31/delete-realtime-log-config? DeleteRealtimeLogConfig w
POST/2020-05-31/delete-resource-policy? DeleteResourcePolicy w
POST/2020-05-31/distribution-tenant/*/invalidation? CreateInvalidationForDistributionTenant w
POST/2020-05-31/distribution-tenant? CreateDistributionTenant w
POST/2020-05-31/distribution-tenants-by-customization? ListDistributionTenantsByCustomization r
POST/2020-05-31/distribution-tenants? ListDistributionTenants r
POST/2020-05-31/distribution/*/copy? CopyDistribution w
POST/2020-05-31/distribution/*/invalidation? CreateInvalidation w
POST/2020-05-31/distribution? CreateDistribution w
POST/2020-05-31/distribution?WithTags CreateDistributionWithTags w
POST/2020-05-31/distributions/*/monitoring-subscription? CreateMonitoringSubscription w
POST/2020-05-31/distributionsByRealtimeLogConfig? ListDistributionsByRealtimeLogConfig r
POST/2020-05-31/domain-association? UpdateDomainAssociation w
POST/2020-05-31/domain-conflicts? ListDomainConflicts r
POST/2020-05-31/field-level-encryption-profile? CreateFieldLevelEncryptionProfile w
POST/2020-05-31/field-level-encryption? CreateFieldLevelEncryptionConfig w
POST/2020-05-31/function/*/publish? PublishFunction w
POST/2020-05-31/function/*/test? TestFunction w
POST/2020-05-31/function? CreateFunction w
POST/2020-05-31/get-realtime-log-config? GetRealtimeLogConfig r
POST/2020-05-31/get-resource-policy? GetResourcePolicy r
POST/2020-05-31/key-group? CreateKeyGroup w
POST/2020-05-31/key-value-store? CreateKeyValueStore w
POST/2020-05-31/origin-access-control? CreateOriginAccessControl w
POST/2020-05-31/origin-access-identity/cloudfront? CreateCloudFrontOriginAccessIdentity w
POST/2020-05-31/origin-request-policy? CreateOriginRequestPolicy w
POST/2020-05-31/public-key? CreatePublicKey w
POST/2020-05-31/put-resource-policy? PutResourcePolicy w
POST/2020-05-31/realtime-log-config? CreateRealtimeLogConfig w
POST/2020-05-31/response-headers-policy? CreateResponseHeadersPolicy w
POST/2020-05-31/streaming-distribution? CreateStreamingDistribution w
POST/2020-05-31/streaming-distribution?WithTags CreateStreamingDistributionWithTags w
POST/2020-05-31/tagging?Operation=Tag TagResource w
POST/2020-05-31/tagging?Operation=Untag UntagResource w
POST/2020-05-31/trust-store? CreateTrustStore w
POST/2020-05-31/trust-stores? ListTrustStores r
POST/2020-05-31/verify-dns-configuration? VerifyDnsConfiguration w
POST/2020-05-31/vpc-origin? CreateVpcOrigin w
PUT/2020-05-31/anycast-ip-list/*? UpdateAnycastIpList w
PUT/2020-05-31/cache-policy/*? UpdateCachePolicy w
PUT/2020-05-31/connection-function/*? UpdateConnectionFunction w
PUT/2020-05-31/connection-group/*? UpdateConnectionGroup w
PUT/2020-05-31/continuous-deployment-policy/*? UpdateContinuousDeploymentPolicy w
PUT/2020-05-31/distribution-tenant/*/associate-web-acl? AssociateDistributionTenantWebACL w
PUT/2020-05-31/distribution-tenant/*/disassociate-web-acl? DisassociateDistributionTenantWebACL w
PUT/2020-05-31/distribution-tenant/*? UpdateDistributionTenant w
PUT/2020-05-31/distribution/*/associate-alias? AssociateAlias w
PUT/2020-05-31/distribution/*/associate-web-acl? AssociateDistributionWebACL w
PUT/2020-05-31/distribution/*/config? UpdateDistribution w
PUT/2020-05-31/distribution/*/disassociate-web-acl? DisassociateDistributionWebACL w
PUT/2020-05-31/distribution/*/promote-staging-config? UpdateDistributionWithStagingConfig w
PUT/2020-05-31/field-level-encryption-profile/*/config? UpdateFieldLevelEncryptionProfile w
PUT/2020-05-31/field-level-encryption/*/config? UpdateFieldLevelEncryptionConfig w
PUT/2020-05-31/function/*? UpdateFunction w
PUT/2020-05-31/key-group/*? UpdateKeyGroup w
PUT/2020-05-31/key-value-store/*? UpdateKeyValueStore w
PUT/2020-05-31/origin-access-control/*/config? UpdateOriginAccessControl w
PUT/2020-05-31/origin-access-identity/cloudfront/*/config? UpdateCloudFrontOriginAccessIdentity w
PUT/2020-05-31/origin-request-policy/*? UpdateOriginRequestPolicy w
PUT/2020-05-31/public-key/*/config? UpdatePublicKey w
PUT/2020-05-31/realtime-log-config? UpdateRealtimeLogConfig w
PUT/2020-05-31/response-headers-policy/*? UpdateResponseHeadersPolicy w
PUT/2020-05-31/streaming-distribution/*/config? UpdateStreamingDistribution w
PUT/2020-05-31/trust-store/*? UpdateTrustStore w
PUT/2020-05-31/vpc-origin/*? UpdateVpcOrigin w
DELETE/key-value-stores/*/keys/*? DeleteKey w
GET/key-value-stores/*/keys/*? GetKey r
GET/key-value-stores/*/keys? ListKeys r
GET/key-value-stores/*? DescribeKeyValueStore r
POST/key-value-stores/*/keys? UpdateKeys w
PUT/key-value-stores/*/keys/*? PutKey w
AddTagsToResource w
CreateHapg w
CreateHsm w
CreateLunaClient w
DeleteHapg w
DeleteHsm w
DeleteLunaClient w
DescribeHapg r
DescribeHsm r
DescribeLunaClient r
GetConfig r
ListAvailableZones r
ListHapgs r
ListHsms r
ListLunaClients r
ListTagsForResource r
ModifyHapg w
ModifyHsm w
ModifyLunaClient w
RemoveTagsFromResource w
CopyBackupToRegion w
CreateCluster w
CreateHsm w
DeleteBackup w
DeleteCluster w
DeleteHsm w
DeleteResourcePolicy w
DescribeBackups r
DescribeClusters c
GetResourcePolicy r
InitializeCluster w
ListTags r
ModifyBackupAttributes w
ModifyCluster w
PutResourcePolicy w
RestoreBackup w
TagResource w
UntagResource w
BuildSuggesters w
CreateDomain w
DefineAnalysisScheme w
DefineExpression w
DefineIndexField w
DefineSuggester w
DeleteAnalysisScheme w
DeleteDomain w
DeleteExpression w
DeleteIndexField w
DeleteSuggester w
DescribeAnalysisSchemes r
DescribeAvailabilityOptions r
DescribeDomainEndpointOptions r
DescribeDomains r
DescribeExpressions r
DescribeIndexFields r
DescribeScalingParameters r
DescribeServiceAccessPolicies r
DescribeSuggesters r
IndexDocuments w
ListDomainNames r
UpdateAvailabilityOptions w
UpdateDomainEndpointOptions w
UpdateScalingParameters w
UpdateServiceAccessPolicies w
GET/2013-01-01/search?format=sdk&pretty=true Search r
GET/2013-01-01/suggest?format=sdk&pretty=true Suggest w
POST/2013-01-01/documents/batch?format=sdk UploadDocuments w
AddTags w
CancelQuery w
CreateChannel w
CreateDashboard w
CreateEventDataStore w
CreateTrail w
DeleteChannel w
DeleteDashboard w
DeleteEventDataStore w
DeleteResourcePolicy w
DeleteTrail w
DeregisterOrganizationDelegatedAdmin w
DescribeQuery r
DescribeTrails r
DisableFederation w
EnableFederation w
GenerateQuery w
GetChannel r
GetDashboard r
GetEventConfiguration r
GetEventDataStore r
GetEventSelectors r
GetImport r
GetInsightSelectors r
GetQueryResults r
GetResourcePolicy r
GetTrail r
GetTrailStatus r
ListChannels r
ListDashboards r
ListEventDataStores r
ListImportFailures r
ListImports r
ListInsightsData r
ListInsightsMetricData r
ListPublicKeys r
ListQueries r
ListTags r
ListTrails r
LookupEvents r
PutEventConfiguration w
PutEventSelectors w
PutInsightSelectors w
PutResourcePolicy w
RegisterOrganizationDelegatedAdmin w
RemoveTags w
RestoreEventDataStore w
SearchSampleQueries r
StartDashboardRefresh w
StartEventDataStoreIngestion w
StartImport w
StartLogging w
StartQuery w
StopEventDataStoreIngestion w
StopImport w
StopLogging w
UpdateChannel w
UpdateDashboard w
UpdateEventDataStore w
UpdateTrail w
POST/PutAuditEvents? PutAuditEvents w
AssociateDatasetKmsKey w
CreateResourceMetricsConfiguration w
DeleteAlarmMuteRule w
DeleteAlarms w
DeleteAnomalyDetector w
DeleteDashboards w
DeleteInsightRules w
DeleteMetricStream w
DeleteResourceMetricsConfiguration w
DescribeAlarmContributors r
DescribeAlarmHistory r
DescribeAlarms r
DescribeAlarmsForMetric r
DescribeAnomalyDetectors r
DescribeInsightRules r
DisableAlarmActions w
DisableInsightRules w
DisassociateDatasetKmsKey w
EnableAlarmActions w
EnableInsightRules w
GetAlarmMuteRule r
GetDashboard r
GetDataset r
GetInsightRuleReport r
GetMetricData r
GetMetricStatistics r
GetMetricStream r
GetMetricWidgetImage r
GetOTelEnrichment r
GetResourceMetricsConfiguration r
ListAlarmMuteRules r
ListDashboards r
ListManagedInsightRules r
ListMetricStreams r
ListMetrics r
ListTagsForResource r
PutAlarmMuteRule w
PutAnomalyDetector w
PutCompositeAlarm w
PutDashboard w
PutInsightRule w
PutLogAlarm w
PutManagedInsightRules w
PutMetricAlarm w
PutMetricData w
PutMetricStream w
SetAlarmState w
StartMetricStreams w
StartOTelEnrichment w
StopMetricStreams w
StopOTelEnrichment w
TagResource w
UntagResource w
UpdateOTelEnrichment w
UpdateResourceMetricsConfiguration w
CreateAccessGrant w
CreateAccessProfile w
CreateAlert w
CreateDomain w
CreateDomainAccessGrantForOrganization w
CreateDomainForOrganization w
CreateIntegration w
CreateOmniDashboard w
CreateOneTimeDeepLinkCode w
CreateSpace w
CreateView w
DeleteAccessGrant w
DeleteAccessProfile w
DeleteAlert w
DeleteDomain w
DeleteDomainAccessGrantForOrganization w
DeleteDomainForOrganization w
DeleteIntegration w
DeleteOmniDashboard w
DeleteSpace w
DeleteView w
GetAccessGrant r
GetAccessProfile r
GetAlert r
GetContextGraph r
GetDomain r
GetDomainAccessGrantForOrganization r
GetDomainForOrganization r
GetIntegration r
GetIntelligenceConfiguration r
GetOmniDashboard r
GetSpace r
GetSpaceCredentialsForOrganization c
GetTelemetryQueryResults r
GetView r
ListAccessGrants r
ListAccessProfiles r
ListAlerts r
ListDomainAccessGrantsForOrganization r
ListDomains r
ListIntegrations r
ListOmniDashboards r
ListSpaces r
ListSpacesForOrganization r
ListTelemetryFields r
ListTelemetryQuerySessions r
ListViews r
PutIntelligenceConfiguration w
SearchPrincipals w
StartTelemetryQuery w
StartTelemetryQuerySession w
StopTelemetryQuery w
StopTelemetryQuerySession w
UpdateAccessProfile w
UpdateAlert w
UpdateDomain w
UpdateDomainForOrganization w
UpdateIntegration w
UpdateOmniDashboard w
UpdateSpace w
UpdateView w
DELETE/v1/domain/permissions/policy? DeleteDomainPermissionsPolicy w
DELETE/v1/domain? DeleteDomain w
DELETE/v1/package-group? DeletePackageGroup w
DELETE/v1/package? DeletePackage w
DELETE/v1/repository/external-connection? DisassociateExternalConnection w
DELETE/v1/repository/permissions/policies? DeleteRepositoryPermissionsPolicy w
DELETE/v1/repository? DeleteRepository w
GET/v1/domain/permissions/policy? GetDomainPermissionsPolicy r
GET/v1/domain? DescribeDomain r
GET/v1/get-associated-package-group? GetAssociatedPackageGroup r
GET/v1/list-associated-packages? ListAssociatedPackages r
GET/v1/package-group-allowed-repositories? ListAllowedRepositoriesForGroup r
GET/v1/package-group? DescribePackageGroup r
GET/v1/package/version/asset? GetPackageVersionAsset r
GET/v1/package/version/readme? GetPackageVersionReadme r
GET/v1/package/version? DescribePackageVersion r
GET/v1/package? DescribePackage r
GET/v1/repository/endpoint? GetRepositoryEndpoint r
GET/v1/repository/permissions/policy? GetRepositoryPermissionsPolicy r
GET/v1/repository? DescribeRepository r
POST/v1/authorization-token? GetAuthorizationToken c
POST/v1/domain/repositories? ListRepositoriesInDomain r
POST/v1/domain? CreateDomain w
POST/v1/domains? ListDomains r
POST/v1/package-group? CreatePackageGroup w
POST/v1/package-groups/sub-groups? ListSubPackageGroups r
POST/v1/package-groups? ListPackageGroups r
POST/v1/package/version/assets? ListPackageVersionAssets r
POST/v1/package/version/dependencies? ListPackageVersionDependencies r
POST/v1/package/version/publish? PublishPackageVersion w
POST/v1/package/versions/copy? CopyPackageVersions w
POST/v1/package/versions/delete? DeletePackageVersions w
POST/v1/package/versions/dispose? DisposePackageVersions w
POST/v1/package/versions/update_status? UpdatePackageVersionsStatus w
POST/v1/package/versions? ListPackageVersions r
POST/v1/package? PutPackageOriginConfiguration w
POST/v1/packages? ListPackages r
POST/v1/repositories? ListRepositories r
POST/v1/repository/external-connection? AssociateExternalConnection w
POST/v1/repository? CreateRepository w
POST/v1/tag? TagResource w
POST/v1/tags? ListTagsForResource r
POST/v1/untag? UntagResource w
PUT/v1/domain/permissions/policy? PutDomainPermissionsPolicy w
PUT/v1/package-group-origin-configuration? UpdatePackageGroupOriginConfiguration w
PUT/v1/package-group? UpdatePackageGroup w
PUT/v1/repository/permissions/policy? PutRepositoryPermissionsPolicy w
PUT/v1/repository? UpdateRepository w
BatchDeleteBuilds w
BatchGetBuildBatches r
BatchGetBuilds r
BatchGetCommandExecutions r
BatchGetFleets r
BatchGetProjects r
BatchGetReportGroups r
BatchGetReports r
BatchGetSandboxes r
CreateFleet w
CreateProject w
CreateReportGroup w
CreateWebhook w
DeleteBuildBatch w
DeleteFleet w
DeleteProject w
DeleteReport w
DeleteReportGroup w
DeleteResourcePolicy w
DeleteSourceCredentials w
DeleteWebhook w
DescribeCodeCoverages r
DescribeTestCases r
GetReportGroupTrend r
GetResourcePolicy r
ImportSourceCredentials w
InvalidateProjectCache w
ListBuildBatches r
ListBuildBatchesForProject r
ListBuilds r
ListBuildsForProject r
ListCommandExecutionsForSandbox r
ListCuratedEnvironmentImages r
ListFleets r
ListProjects r
ListReportGroups r
ListReports r
ListReportsForReportGroup r
ListSandboxes r
ListSandboxesForProject r
ListSharedProjects r
ListSharedReportGroups r
ListSourceCredentials r
PutResourcePolicy w
RetryBuild w
RetryBuildBatch w
StartBuild w
StartBuildBatch w
StartCommandExecution w
StartSandbox w
StartSandboxConnection w
StopBuild w
StopBuildBatch w
StopSandbox w
UpdateFleet w
UpdateProject w
UpdateProjectVisibility w
UpdateReportGroup w
UpdateWebhook w
DELETE/v1/accessTokens/*? DeleteAccessToken w
DELETE/v1/spaces/*/projects/*/devEnvironments/*/session/*? StopDevEnvironmentSession w
DELETE/v1/spaces/*/projects/*/devEnvironments/*? DeleteDevEnvironment w
DELETE/v1/spaces/*/projects/*/sourceRepositories/*? DeleteSourceRepository w
DELETE/v1/spaces/*/projects/*? DeleteProject w
DELETE/v1/spaces/*? DeleteSpace w
GET/session? VerifySession w
GET/userDetails? GetUserDetails r
GET/v1/spaces/*/projects/*/devEnvironments/*? GetDevEnvironment r
GET/v1/spaces/*/projects/*/sourceRepositories/*/cloneUrls? GetSourceRepositoryCloneUrls r
GET/v1/spaces/*/projects/*/sourceRepositories/*? GetSourceRepository r
GET/v1/spaces/*/projects/*/workflowRuns/*? GetWorkflowRun r
GET/v1/spaces/*/projects/*/workflows/*? GetWorkflow r
GET/v1/spaces/*/projects/*? GetProject r
GET/v1/spaces/*/subscription? GetSubscription r
GET/v1/spaces/*? GetSpace r
PATCH/v1/spaces/*/projects/*/devEnvironments/*? UpdateDevEnvironment w
PATCH/v1/spaces/*/projects/*? UpdateProject w
PATCH/v1/spaces/*? UpdateSpace w
POST/v1/accessTokens? ListAccessTokens r
POST/v1/spaces/*/devEnvironments? ListDevEnvironments r
POST/v1/spaces/*/eventLogs? ListEventLogs r
POST/v1/spaces/*/projects/*/devEnvironments/*/sessions? ListDevEnvironmentSessions r
POST/v1/spaces/*/projects/*/sourceRepositories/*/branches? ListSourceRepositoryBranches r
POST/v1/spaces/*/projects/*/sourceRepositories? ListSourceRepositories r
POST/v1/spaces/*/projects/*/workflowRuns? ListWorkflowRuns r
POST/v1/spaces/*/projects/*/workflows? ListWorkflows r
POST/v1/spaces/*/projects? ListProjects r
POST/v1/spaces? ListSpaces r
PUT/v1/accessTokens? CreateAccessToken w
PUT/v1/spaces/*/projects/*/devEnvironments/*/session? StartDevEnvironmentSession w
PUT/v1/spaces/*/projects/*/devEnvironments/*/start? StartDevEnvironment w
PUT/v1/spaces/*/projects/*/devEnvironments/*/stop? StopDevEnvironment w
PUT/v1/spaces/*/projects/*/devEnvironments? CreateDevEnvironment w
PUT/v1/spaces/*/projects/*/sourceRepositories/*/branches/*? CreateSourceRepositoryBranch w
PUT/v1/spaces/*/projects/*/sourceRepositories/*? CreateSourceRepository w
PUT/v1/spaces/*/projects/*/workflowRuns? StartWorkflowRun w
PUT/v1/spaces/*/projects? CreateProject w
AssociateApprovalRuleTemplateWithRepository w
BatchAssociateApprovalRuleTemplateWithRepositories w
BatchDescribeMergeConflicts r
BatchDisassociateApprovalRuleTemplateFromRepositories w
BatchGetCommits r
BatchGetRepositories r
CreateApprovalRuleTemplate w
CreateBranch w
CreateCommit w
CreatePullRequest w
CreatePullRequestApprovalRule w
CreateRepository w
CreateUnreferencedMergeCommit w
DeleteApprovalRuleTemplate w
DeleteBranch w
DeleteCommentContent w
DeleteFile w
DeletePullRequestApprovalRule w
DeleteRepository w
DescribeMergeConflicts r
DescribePullRequestEvents r
DisassociateApprovalRuleTemplateFromRepository w
EvaluatePullRequestApprovalRules w
GetApprovalRuleTemplate r
GetBlob r
GetBlobDifferences r
GetBranch r
GetComment r
GetCommentReactions r
GetCommentsForComparedCommit r
GetCommentsForPullRequest r
GetCommit r
GetDifferences r
GetFile r
GetFolder r
GetMergeCommit r
GetMergeConflicts r
GetMergeOptions r
GetPullRequest r
GetPullRequestApprovalStates r
GetPullRequestOverrideState r
GetRepository r
GetRepositoryTriggers r
ListApprovalRuleTemplates r
ListAssociatedApprovalRuleTemplatesForRepository r
ListBranches r
ListFileCommitHistory r
ListPullRequests r
ListRepositories r
ListRepositoriesForApprovalRuleTemplate r
ListTagsForResource r
MergeBranchesByFastForward w
MergeBranchesBySquash w
MergeBranchesByThreeWay w
MergePullRequestByFastForward w
MergePullRequestBySquash w
MergePullRequestByThreeWay w
OverridePullRequestApprovalRules w
PostCommentForComparedCommit w
PostCommentForPullRequest w
PostCommentReply w
PutCommentReaction w
PutFile w
PutRepositoryTriggers w
TagResource w
TestRepositoryTriggers w
UntagResource w
UpdateApprovalRuleTemplateContent w
UpdateApprovalRuleTemplateDescription w
UpdateApprovalRuleTemplateName w
UpdateComment w
UpdateDefaultBranch w
UpdatePullRequestApprovalRuleContent w
UpdatePullRequestApprovalState w
UpdatePullRequestDescription w
UpdatePullRequestStatus w
UpdatePullRequestTitle w
UpdateRepositoryDescription w
UpdateRepositoryEncryptionKey w
UpdateRepositoryName w
CreateConnection w
CreateHost w
CreateRepositoryLink w
CreateSyncConfiguration w
DeleteConnection w
DeleteHost w
DeleteRepositoryLink w
DeleteSyncConfiguration w
GetConnection r
GetHost r
GetRepositoryLink r
GetRepositorySyncStatus r
GetResourceSyncStatus r
GetSyncBlockerSummary r
GetSyncConfiguration r
ListConnections r
ListHosts r
ListRepositoryLinks r
ListRepositorySyncDefinitions r
ListSyncConfigurations r
ListTagsForResource r
TagResource w
UntagResource w
UpdateHost w
UpdateRepositoryLink w
UpdateSyncBlocker w
UpdateSyncConfiguration w
AddTagsToOnPremisesInstances w
BatchGetApplicationRevisions r
BatchGetApplications r
BatchGetDeploymentGroups r
BatchGetDeploymentInstances r
BatchGetDeploymentTargets r
BatchGetDeployments r
BatchGetOnPremisesInstances r
ContinueDeployment w
CreateApplication w
CreateDeployment w
CreateDeploymentConfig w
CreateDeploymentGroup w
DeleteApplication w
DeleteDeploymentConfig w
DeleteDeploymentGroup w
DeleteGitHubAccountToken w
DeleteResourcesByExternalId w
DeregisterOnPremisesInstance w
GetApplication r
GetApplicationRevision r
GetDeployment r
GetDeploymentConfig r
GetDeploymentGroup r
GetDeploymentInstance r
GetDeploymentTarget r
GetOnPremisesInstance r
ListApplicationRevisions r
ListApplications r
ListDeploymentConfigs r
ListDeploymentGroups r
ListDeploymentInstances r
ListDeploymentTargets r
ListDeployments r
ListGitHubAccountTokenNames r
ListOnPremisesInstances r
ListTagsForResource r
PutLifecycleEventHookExecutionStatus w
RegisterApplicationRevision w
RegisterOnPremisesInstance w
RemoveTagsFromOnPremisesInstances w
SkipWaitTimeForInstanceTermination w
StopDeployment w
TagResource w
UntagResource w
UpdateApplication w
UpdateDeploymentGroup w
DELETE/associations/*? DisassociateRepository w
DELETE/tags/*? UntagResource w
GET/associations/*? DescribeRepositoryAssociation r
GET/associations? ListRepositoryAssociations r
GET/codereviews/*/Recommendations? ListRecommendations r
GET/codereviews/*? DescribeCodeReview r
GET/codereviews? ListCodeReviews r
GET/feedback/*/RecommendationFeedback? ListRecommendationFeedback r
GET/feedback/*? DescribeRecommendationFeedback r
GET/tags/*? ListTagsForResource r
POST/associations? AssociateRepository w
POST/codereviews? CreateCodeReview w
POST/tags/*? TagResource w
PUT/feedback? PutRecommendationFeedback w
DELETE/tags/*? UntagResource w
GET/accountConfiguration/get? GetAccountConfiguration r
GET/findings/*? GetFindings r
GET/metrics/findings? ListFindingsMetrics r
GET/metrics/summary? GetMetricsSummary r
GET/scans/*? GetScan r
GET/scans? ListScans r
GET/tags/*? ListTagsForResource r
POST/batchGetFindings? BatchGetFindings r
POST/scans? CreateScan w
POST/tags/*? TagResource w
POST/uploadUrl? CreateUploadUrl w
PUT/updateAccountConfiguration? UpdateAccountConfiguration w
DELETE/profilingGroups/*/notificationConfiguration/*? RemoveNotificationChannel w
DELETE/profilingGroups/*/policy/*? RemovePermission w
DELETE/profilingGroups/*? DeleteProfilingGroup w
DELETE/tags/*? UntagResource w
GET/internal/findingsReports? GetFindingsReportAccountSummary r
GET/internal/profilingGroups/*/findingsReports? ListFindingsReports r
GET/internal/profilingGroups/*/recommendations? GetRecommendations r
GET/profilingGroups/*/notificationConfiguration? GetNotificationConfiguration r
GET/profilingGroups/*/policy? GetPolicy r
GET/profilingGroups/*/profile? GetProfile r
GET/profilingGroups/*/profileTimes? ListProfileTimes r
GET/profilingGroups/*? DescribeProfilingGroup r
GET/profilingGroups? ListProfilingGroups r
GET/tags/*? ListTagsForResource r
POST/internal/profilingGroups/*/anomalies/*/feedback? SubmitFeedback w
POST/profilingGroups/*/agentProfile? PostAgentProfile w
POST/profilingGroups/*/configureAgent? ConfigureAgent w
POST/profilingGroups/*/frames/-/metrics? BatchGetFrameMetricData r
POST/profilingGroups/*/notificationConfiguration? AddNotificationChannels w
POST/profilingGroups? CreateProfilingGroup w
POST/tags/*? TagResource w
PUT/profilingGroups/*/policy/*? PutPermission w
PUT/profilingGroups/*? UpdateProfilingGroup w
AcknowledgeJob w
AcknowledgeThirdPartyJob w
CreateCustomActionType w
CreatePipeline w
DeleteCustomActionType w
DeletePipeline w
DeleteWebhook w
DeregisterWebhookWithThirdParty w
DisableStageTransition w
EnableStageTransition w
GetActionType r
GetJobDetails c
GetPipeline r
GetPipelineExecution r
GetPipelineState r
GetThirdPartyJobDetails c
ListActionExecutions r
ListActionTypes r
ListDeployActionExecutionTargets r
ListPipelineExecutions r
ListPipelines r
ListRuleExecutions r
ListRuleTypes r
ListTagsForResource r
ListWebhooks c
OverrideStageCondition w
PollForJobs w
PollForThirdPartyJobs w
PutActionRevision w
PutApprovalResult w
PutJobFailureResult w
PutJobSuccessResult w
PutThirdPartyJobFailureResult w
PutThirdPartyJobSuccessResult w
PutWebhook w
RegisterWebhookWithThirdParty w
RetryStageExecution w
RollbackStage w
StartPipelineExecution w
StopPipelineExecution w
TagResource w
UntagResource w
UpdateActionType w
UpdatePipeline w
CreateConnection w
CreateHost w
CreateRepositoryLink w
CreateSyncConfiguration w
DeleteConnection w
DeleteHost w
DeleteRepositoryLink w
DeleteSyncConfiguration w
GetConnection r
GetHost r
GetRepositoryLink r
GetRepositorySyncStatus r
GetResourceSyncStatus r
GetSyncBlockerSummary r
GetSyncConfiguration r
ListConnections r
ListHosts r
ListRepositoryLinks r
ListRepositorySyncDefinitions r
ListSyncConfigurations r
ListTagsForResource r
TagResource w
UntagResource w
UpdateHost w
UpdateRepositoryLink w
UpdateSyncBlocker w
UpdateSyncConfiguration w
POST/createNotificationRule? CreateNotificationRule w
POST/deleteNotificationRule? DeleteNotificationRule w
POST/deleteTarget? DeleteTarget w
POST/describeNotificationRule? DescribeNotificationRule r
POST/listEventTypes? ListEventTypes r
POST/listNotificationRules? ListNotificationRules r
POST/listTagsForResource? ListTagsForResource r
POST/listTargets? ListTargets r
POST/subscribe? Subscribe w
POST/tagResource? TagResource w
POST/unsubscribe? Unsubscribe w
POST/untagResource/*? UntagResource w
POST/updateNotificationRule? UpdateNotificationRule w
CreateIdentityPool w
DeleteIdentities w
DeleteIdentityPool w
DescribeIdentity r
DescribeIdentityPool r
GetCredentialsForIdentity c
GetId w
GetIdentityPoolRoles r
GetOpenIdToken c
GetOpenIdTokenForDeveloperIdentity c
GetPrincipalTagAttributeMap r
ListIdentities r
ListIdentityPools r
ListTagsForResource r
LookupDeveloperIdentity r
MergeDeveloperIdentities w
SetIdentityPoolRoles w
SetPrincipalTagAttributeMap w
TagResource w
UnlinkDeveloperIdentity w
UnlinkIdentity w
UntagResource w
UpdateIdentityPool w
AddCustomAttributes w
AddUserPoolClientSecret w
AdminAddUserToGroup w
AdminConfirmSignUp w
AdminCreateUser w
AdminDeleteSoftwareToken w
AdminDeleteUser w
AdminDeleteUserAttributes w
AdminDisableProviderForUser w
AdminDisableUser w
AdminEnableUser w
AdminForgetDevice w
AdminGetDevice r
AdminGetUser r
AdminGetUserAuthFactors r
AdminInitiateAuth w
AdminLinkProviderForUser w
AdminListDevices r
AdminListGroupsForUser r
AdminListUserAuthEvents r
AdminRemoveUserFromGroup w
AdminResetUserPassword w
AdminRespondToAuthChallenge w
AdminSetUserMFAPreference w
AdminSetUserPassword w
AdminSetUserSettings w
AdminUpdateAuthEventFeedback w
AdminUpdateDeviceStatus w
AdminUpdateUserAttributes w
AdminUserGlobalSignOut w
AssociateSoftwareToken w
ChangePassword w
CompleteWebAuthnRegistration w
ConfirmDevice w
ConfirmForgotPassword w
ConfirmSignUp w
CreateGroup w
CreateIdentityProvider w
CreateManagedLoginBranding w
CreateResourceServer w
CreateTerms w
CreateUserImportJob w
CreateUserPool w
CreateUserPoolClient w
CreateUserPoolDomain w
CreateUserPoolReplica w
DeleteGroup w
DeleteIdentityProvider w
DeleteManagedLoginBranding w
DeleteResourceServer w
DeleteTerms w
DeleteUser w
DeleteUserAttributes w
DeleteUserPool w
DeleteUserPoolClient w
DeleteUserPoolClientSecret w
DeleteUserPoolDomain w
DeleteUserPoolReplica w
DeleteWebAuthnCredential w
DescribeIdentityProvider c
DescribeManagedLoginBranding r
DescribeManagedLoginBrandingByClient r
DescribeResourceServer r
DescribeRiskConfiguration r
DescribeTerms r
DescribeTermsByClient r
DescribeUserImportJob c
DescribeUserPool r
DescribeUserPoolClient c
DescribeUserPoolDomain r
ForgetDevice w
ForgotPassword w
GetCSVHeader r
GetClientToken c
GetDevice r
GetGroup r
GetIdentityProviderByIdentifier c
GetLogDeliveryConfiguration r
GetProvisionedLimit r
GetSigningCertificate r
GetTokensFromRefreshToken c
GetUICustomization r
GetUser r
GetUserAttributeVerificationCode w
GetUserAuthFactors r
GetUserPoolMfaConfig r
GlobalSignOut w
InitiateAuth w
ListDevices r
ListGroups r
ListIdentityProviders r
ListResourceServers r
ListTagsForResource r
ListTerms r
ListUserImportJobs c
ListUserPoolClientSecrets c
ListUserPoolClients r
ListUserPoolReplicas r
ListUserPools r
ListUsers r
ListUsersInGroup r
ListWebAuthnCredentials r
ResendConfirmationCode w
RespondToAuthChallenge w
RevokeToken w
SetLogDeliveryConfiguration w
SetRiskConfiguration w
SetUICustomization w
SetUserMFAPreference w
SetUserPoolMfaConfig w
SetUserSettings w
SignUp w
StartUserImportJob w
StartWebAuthnRegistration w
StopUserImportJob w
TagResource w
UntagResource w
UpdateAuthEventFeedback w
UpdateDeviceStatus w
UpdateGroup w
UpdateIdentityProvider w
UpdateManagedLoginBranding w
UpdateProvisionedLimit w
UpdateResourceServer w
UpdateTerms w
UpdateUserAttributes w
UpdateUserPool w
UpdateUserPoolClient w
UpdateUserPoolDomain w
UpdateUserPoolReplica w
VerifySoftwareToken w
VerifyUserAttribute w
DELETE/identitypools/*/identities/*/datasets/*/subscriptions/*? UnsubscribeFromDataset w
DELETE/identitypools/*/identities/*/datasets/*? DeleteDataset w
GET/identitypools/*/configuration? GetIdentityPoolConfiguration r
GET/identitypools/*/events? GetCognitoEvents r
GET/identitypools/*/identities/*/datasets/*/records? ListRecords c
GET/identitypools/*/identities/*/datasets/*? DescribeDataset r
GET/identitypools/*/identities/*/datasets? ListDatasets r
GET/identitypools/*/identities/*? DescribeIdentityUsage r
GET/identitypools/*? DescribeIdentityPoolUsage r
GET/identitypools? ListIdentityPoolUsage r
POST/identitypools/*/bulkpublish? BulkPublish w
POST/identitypools/*/configuration? SetIdentityPoolConfiguration w
POST/identitypools/*/events? SetCognitoEvents w
POST/identitypools/*/getBulkPublishDetails? GetBulkPublishDetails r
POST/identitypools/*/identities/*/datasets/*/subscriptions/*? SubscribeToDataset w
POST/identitypools/*/identities/*/datasets/*? UpdateRecords w
POST/identitypools/*/identity/*/device? RegisterDevice w
BatchDetectDominantLanguage w
BatchDetectEntities w
BatchDetectKeyPhrases w
BatchDetectSentiment w
BatchDetectSyntax w
BatchDetectTargetedSentiment w
ClassifyDocument w
ContainsPiiEntities w
CreateDataset w
CreateDocumentClassifier w
CreateEndpoint w
CreateEntityRecognizer w
CreateFlywheel w
DeleteDocumentClassifier w
DeleteEndpoint w
DeleteEntityRecognizer w
DeleteFlywheel w
DeleteResourcePolicy w
DescribeDataset r
DescribeDocumentClassificationJob r
DescribeDocumentClassifier r
DescribeDominantLanguageDetectionJob r
DescribeEndpoint r
DescribeEntitiesDetectionJob r
DescribeEntityRecognizer r
DescribeEventsDetectionJob r
DescribeFlywheel r
DescribeFlywheelIteration r
DescribeKeyPhrasesDetectionJob r
DescribePiiEntitiesDetectionJob r
DescribeResourcePolicy r
DescribeSentimentDetectionJob r
DescribeTargetedSentimentDetectionJob r
DescribeTopicsDetectionJob r
DetectDominantLanguage w
DetectEntities w
DetectKeyPhrases w
DetectPiiEntities w
DetectSentiment w
DetectSyntax w
DetectTargetedSentiment w
DetectToxicContent w
ImportModel w
ListDatasets r
ListDocumentClassificationJobs r
ListDocumentClassifierSummaries r
ListDocumentClassifiers r
ListDominantLanguageDetectionJobs r
ListEndpoints r
ListEntitiesDetectionJobs r
ListEntityRecognizerSummaries r
ListEntityRecognizers r
ListEventsDetectionJobs r
ListFlywheelIterationHistory r
ListFlywheels r
ListKeyPhrasesDetectionJobs r
ListPiiEntitiesDetectionJobs r
ListSentimentDetectionJobs r
ListTagsForResource r
ListTargetedSentimentDetectionJobs r
ListTopicsDetectionJobs r
PutResourcePolicy w
StartDocumentClassificationJob w
StartDominantLanguageDetectionJob w
StartEntitiesDetectionJob w
StartEventsDetectionJob w
StartFlywheelIteration w
StartKeyPhrasesDetectionJob w
StartPiiEntitiesDetectionJob w
StartSentimentDetectionJob w
StartTargetedSentimentDetectionJob w
StartTopicsDetectionJob w
StopDominantLanguageDetectionJob w
StopEntitiesDetectionJob w
StopEventsDetectionJob w
StopKeyPhrasesDetectionJob w
StopPiiEntitiesDetectionJob w
StopSentimentDetectionJob w
StopTargetedSentimentDetectionJob w
StopTrainingDocumentClassifier w
StopTrainingEntityRecognizer w
TagResource w
UntagResource w
UpdateEndpoint w
UpdateFlywheel w
DescribeEntitiesDetectionV2Job r
DescribeICD10CMInferenceJob r
DescribePHIDetectionJob r
DescribeRxNormInferenceJob r
DescribeSNOMEDCTInferenceJob r
DetectEntities w
DetectEntitiesV2 w
DetectPHI w
InferICD10CM w
InferRxNorm w
InferSNOMEDCT w
ListEntitiesDetectionV2Jobs r
ListICD10CMInferenceJobs r
ListPHIDetectionJobs r
ListRxNormInferenceJobs r
ListSNOMEDCTInferenceJobs r
StartEntitiesDetectionV2Job w
StartICD10CMInferenceJob w
StartPHIDetectionJob w
StartRxNormInferenceJob w
StartSNOMEDCTInferenceJob w
StopEntitiesDetectionV2Job w
StopICD10CMInferenceJob w
StopPHIDetectionJob w
StopRxNormInferenceJob w
StopSNOMEDCTInferenceJob w
DeleteRecommendationPreferences w
DescribeRecommendationExportJobs r
ExportAutoScalingGroupRecommendations w
ExportEBSVolumeRecommendations w
ExportEC2InstanceRecommendations w
ExportECSServiceRecommendations w
ExportIdleRecommendations w
ExportLambdaFunctionRecommendations w
ExportLicenseRecommendations w
ExportRDSDatabaseRecommendations w
GetAutoScalingGroupRecommendations r
GetEBSVolumeRecommendations r
GetEC2InstanceRecommendations r
GetEC2RecommendationProjectedMetrics r
GetECSServiceRecommendationProjectedMetrics r
GetECSServiceRecommendations r
GetEffectiveRecommendationPreferences r
GetEnrollmentStatus r
GetEnrollmentStatusesForOrganization r
GetIdleRecommendations r
GetLambdaFunctionRecommendations r
GetLicenseRecommendations r
GetRDSDatabaseRecommendationProjectedMetrics r
GetRDSDatabaseRecommendations r
GetRecommendationPreferences r
GetRecommendationSummaries r
PutRecommendationPreferences w
UpdateEnrollmentStatus w
AssociateAccounts w
CreateAutomationRule w
DeleteAutomationRule w
DisassociateAccounts w
GetAutomationEvent r
GetAutomationRule r
GetEnrollmentConfiguration r
ListAccounts r
ListAutomationEventSteps r
ListAutomationEventSummaries r
ListAutomationEvents r
ListAutomationRulePreview r
ListAutomationRulePreviewSummaries r
ListAutomationRules r
ListRecommendedActionSummaries r
ListRecommendedActions r
ListTagsForResource r
RollbackAutomationEvent w
StartAutomationEvent w
TagResource w
UntagResource w
UpdateAutomationRule w
UpdateEnrollmentConfiguration w
AssociateResourceTypes w
BatchGetAggregateResourceConfig r
BatchGetResourceConfig r
DeleteAggregationAuthorization w
DeleteConfigRule w
DeleteConfigurationAggregator w
DeleteConfigurationRecorder w
DeleteConformancePack w
DeleteConnector w
DeleteDeliveryChannel w
DeleteEvaluationResults w
DeleteOrganizationConfigRule w
DeleteOrganizationConformancePack w
DeletePendingAggregationRequest w
DeleteRemediationConfiguration w
DeleteRemediationExceptions w
DeleteResourceConfig w
DeleteRetentionConfiguration w
DeleteServiceLinkedConfigurationRecorder w
DeleteStoredQuery w
DeliverConfigSnapshot w
DescribeAggregateComplianceByConfigRules r
DescribeAggregateComplianceByConformancePacks r
DescribeAggregationAuthorizations r
DescribeComplianceByConfigRule r
DescribeComplianceByResource r
DescribeConfigRuleEvaluationStatus r
DescribeConfigRules r
DescribeConfigurationAggregatorSourcesStatus r
DescribeConfigurationAggregators r
DescribeConfigurationRecorderStatus r
DescribeConfigurationRecorders r
DescribeConformancePackCompliance r
DescribeConformancePackStatus r
DescribeConformancePacks r
DescribeDeliveryChannelStatus r
DescribeDeliveryChannels r
DescribeOrganizationConfigRuleStatuses r
DescribeOrganizationConfigRules r
DescribeOrganizationConformancePackStatuses r
DescribeOrganizationConformancePacks r
DescribePendingAggregationRequests r
DescribeRemediationConfigurations r
DescribeRemediationExceptions r
DescribeRemediationExecutionStatus r
DescribeRetentionConfigurations r
DisassociateResourceTypes w
GetAggregateComplianceDetailsByConfigRule r
GetAggregateConfigRuleComplianceSummary r
GetAggregateConformancePackComplianceSummary r
GetAggregateDiscoveredResourceCounts r
GetAggregateResourceConfig r
GetComplianceDetailsByConfigRule r
GetComplianceDetailsByResource r
GetComplianceSummaryByConfigRule r
GetComplianceSummaryByResourceType r
GetConformancePackComplianceDetails r
GetConformancePackComplianceSummary r
GetConnector r
GetCustomRulePolicy r
GetDiscoveredResourceCounts r
GetOrganizationConfigRuleDetailedStatus r
GetOrganizationConformancePackDetailedStatus r
GetOrganizationCustomRulePolicy r
GetResourceConfigHistory r
GetResourceEvaluationSummary r
GetStoredQuery r
ListAggregateDiscoveredResources r
ListConfigurationRecorders r
ListConformancePackComplianceScores r
ListConnectors r
ListDiscoveredResources r
ListResourceEvaluations r
ListStoredQueries r
ListTagsForResource r
PutAggregationAuthorization w
PutConfigRule w
PutConfigurationAggregator w
PutConfigurationRecorder w
PutConformancePack w
PutConnector w
PutDeliveryChannel w
PutEvaluations w
PutExternalEvaluation w
PutOrganizationConfigRule w
PutOrganizationConformancePack w
PutRemediationConfigurations w
PutRemediationExceptions w
PutResourceConfig w
PutRetentionConfiguration w
PutServiceLinkedConfigurationRecorder w
PutStoredQuery w
PutThirdPartyServiceLinkedConfigurationRecorder w
SelectAggregateResourceConfig r
SelectResourceConfig r
StartConfigRulesEvaluation w
StartConfigurationRecorder w
StartRemediationExecution w
StartResourceEvaluation w
StopConfigurationRecorder w
TagResource w
UntagResource w
DELETE/attached-files/*/*? DeleteAttachedFile w
DELETE/auth/sessions/*/*? DeleteSession w
DELETE/contact-evaluations/*/*? DeleteContactEvaluation w
DELETE/contact-flow-modules/*/*/alias/*? DeleteContactFlowModuleAlias w
DELETE/contact-flow-modules/*/*/version/*? DeleteContactFlowModuleVersion w
DELETE/contact-flow-modules/*/*? DeleteContactFlowModule w
DELETE/contact-flows/*/*/version/*? DeleteContactFlowVersion w
DELETE/contact-flows/*/*? DeleteContactFlow w
DELETE/contact/tags/*/*? UntagContact w
DELETE/data-tables/*/*/attributes/*? DeleteDataTableAttribute w
DELETE/data-tables/*/*? DeleteDataTable w
DELETE/email-addresses/*/*? DeleteEmailAddress w
DELETE/evaluation-forms/*/*? DeleteEvaluationForm w
DELETE/extraction-definitions/*/*? DeleteExtractionDefinition w
DELETE/flow-associations/*/*/*? DisassociateFlow w
DELETE/hours-of-operations/*/*/overrides/*? DeleteHoursOfOperationOverride w
DELETE/hours-of-operations/*/*? DeleteHoursOfOperation w
DELETE/instance/*/approved-origin? DisassociateApprovedOrigin w
DELETE/instance/*/integration-associations/*/use-cases/*? DeleteUseCase w
DELETE/instance/*/integration-associations/*? DeleteIntegrationAssociation w
DELETE/instance/*/lambda-function? DisassociateLambdaFunction w
DELETE/instance/*/lex-bot? DisassociateLexBot w
DELETE/instance/*/security-key/*? DisassociateSecurityKey w
DELETE/instance/*/storage-config/*? DisassociateInstanceStorageConfig w
DELETE/instance/*/task/template/*? DeleteTaskTemplate w
DELETE/instance/*? DeleteInstance w
DELETE/metrics/definitions/*/*? DeleteMetric w
DELETE/notifications/*/*? DeleteNotification w
DELETE/phone-number/*/contact-flow? DisassociatePhoneNumberContactFlow w
DELETE/phone-number/*? ReleasePhoneNumber w
DELETE/predefined-attributes/*/*? DeletePredefinedAttribute w
DELETE/prompts/*/*? DeletePrompt w
DELETE/push-notification/*/registrations/*? DeletePushNotificationRegistration w
DELETE/queues/*/*? DeleteQueue w
DELETE/quick-connects/*/*? DeleteQuickConnect w
DELETE/routing-profiles/*/*? DeleteRoutingProfile w
DELETE/rules/*/*? DeleteRule w
DELETE/security-profiles/*/*? DeleteSecurityProfile w
DELETE/tags/*? UntagResource w
DELETE/test-cases/*/*? DeleteTestCase w
DELETE/traffic-distribution-group/*/user? DisassociateTrafficDistributionGroupUser w
DELETE/traffic-distribution-group/*? DeleteTrafficDistributionGroup w
DELETE/user-hierarchy-groups/*/*? DeleteUserHierarchyGroup w
DELETE/users/*/*? DeleteUser w
DELETE/views/*/*/versions/*? DeleteViewVersion w
DELETE/views/*/*? DeleteView w
DELETE/workspaces/*/*/media? DeleteWorkspaceMedia w
DELETE/workspaces/*/*/pages/*? DeleteWorkspacePage w
DELETE/workspaces/*/*? DeleteWorkspace w
GET/agent-status/*/*? DescribeAgentStatus r
GET/agent-status/*? ListAgentStatuses r
GET/analytics-data/instance/*/association? ListAnalyticsDataAssociations r
GET/analytics-data/instance/*/datasets? ListAnalyticsDataLakeDataSets r
GET/attached-files-configurations/*/*? DescribeAttachedFilesConfiguration r
GET/attached-files-configurations/*? ListAttachedFilesConfigurations r
GET/attached-files/*/*? GetAttachedFile c
GET/authentication-profiles-summary/*? ListAuthenticationProfiles r
GET/authentication-profiles/*/*? DescribeAuthenticationProfile r
GET/contact-evaluations/*/*? DescribeContactEvaluation r
GET/contact-evaluations/*? ListContactEvaluations r
GET/contact-flow-modules-summary/*? ListContactFlowModules r
GET/contact-flow-modules/*/*/alias/*? DescribeContactFlowModuleAlias r
GET/contact-flow-modules/*/*/aliases? ListContactFlowModuleAliases r
GET/contact-flow-modules/*/*/versions? ListContactFlowModuleVersions r
GET/contact-flow-modules/*/*? DescribeContactFlowModule r
GET/contact-flows-summary/*? ListContactFlows r
GET/contact-flows/*/*/versions? ListContactFlowVersions r
GET/contact-flows/*/*? DescribeContactFlow r
GET/contact/associated/*? ListAssociatedContacts r
GET/contact/attributes/*/*? GetContactAttributes r
GET/contact/references/*/*? ListContactReferences r
GET/contacts/*/*? DescribeContact r
GET/cross-region-routing/*? GetCrossRegionRouting r
GET/data-tables/*/*/attributes/*? DescribeDataTableAttribute r
GET/data-tables/*/*? DescribeDataTable r
GET/data-tables/*? ListDataTables r
GET/effective-hours-of-operations/*/*? GetEffectiveHoursOfOperations r
GET/email-addresses/*/*? DescribeEmailAddress r
GET/evaluation-forms/*/*/validation-results? GetEvaluationFormValidation r
GET/evaluation-forms/*/*/versions? ListEvaluationFormVersions r
GET/evaluation-forms/*/*? DescribeEvaluationForm r
GET/evaluation-forms/*? ListEvaluationForms r
GET/extraction-definitions/*/*? DescribeExtractionDefinition r
GET/extraction-definitions/*? ListExtractionDefinitions r
GET/flow-associations-summary/*? ListFlowAssociations r
GET/flow-associations/*/*/*? GetFlowAssociation r
GET/hours-of-operations-summary/*? ListHoursOfOperations r
GET/hours-of-operations/*/*/hours? ListChildHoursOfOperations r
GET/hours-of-operations/*/*/overrides/*? DescribeHoursOfOperationOverride r
GET/hours-of-operations/*/*/overrides? ListHoursOfOperationOverrides r
GET/hours-of-operations/*/*? DescribeHoursOfOperation r
GET/instance/*/approved-origins? ListApprovedOrigins r
GET/instance/*/attribute/*? DescribeInstanceAttribute r
GET/instance/*/attributes? ListInstanceAttributes r
GET/instance/*/bots? ListBots r
GET/instance/*/integration-associations/*/use-cases? ListUseCases r
GET/instance/*/integration-associations? ListIntegrationAssociations r
GET/instance/*/lambda-functions? ListLambdaFunctions r
GET/instance/*/lex-bots? ListLexBots r
GET/instance/*/security-keys? ListSecurityKeys r
GET/instance/*/storage-config/*? DescribeInstanceStorageConfig r
GET/instance/*/storage-configs? ListInstanceStorageConfigs r
GET/instance/*/task/template/*? GetTaskTemplate r
GET/instance/*/task/template? ListTaskTemplates r
GET/instance/*? DescribeInstance r
GET/instance? ListInstances r
GET/instances/*/evaluation-form-ai-versions? ListEvaluationFormAIVersions r
GET/metrics/definitions/*/*? DescribeMetric r
GET/metrics/definitions/*? ListMetrics r
GET/notifications/*/*? DescribeNotification r
GET/notifications/*? ListNotifications r
GET/phone-number/*? DescribePhoneNumber r
GET/phone-numbers-summary/*? ListPhoneNumbers r
GET/predefined-attributes/*/*? DescribePredefinedAttribute r
GET/predefined-attributes/*? ListPredefinedAttributes r
GET/prompts-summary/*? ListPrompts r
GET/prompts/*/*/file? GetPromptFile c
GET/prompts/*/*? DescribePrompt r
GET/queues-summary/*? ListQueues r
GET/queues/*/*/email-addresses? ListQueueEmailAddresses r
GET/queues/*/*/quick-connects? ListQueueQuickConnects r
GET/queues/*/*? DescribeQueue r
GET/quick-connects/*/*? DescribeQuickConnect r
GET/quick-connects/*? ListQuickConnects r
GET/routing-profiles-summary/*? ListRoutingProfiles r
GET/routing-profiles/*/*/manual-assignment-queues? ListRoutingProfileManualAssignmentQueues r
GET/routing-profiles/*/*/queues? ListRoutingProfileQueues r
GET/routing-profiles/*/*? DescribeRoutingProfile r
GET/rules/*/*? DescribeRule r
GET/rules/*? ListRules r
GET/security-profiles-ai-agents/*/*? ListSecurityProfileAIAgents r
GET/security-profiles-applications/*/*? ListSecurityProfileApplications r
GET/security-profiles-flow-modules/*/*? ListSecurityProfileFlowModules r
GET/security-profiles-permissions/*/*? ListSecurityProfilePermissions r
GET/security-profiles-summary/*? ListSecurityProfiles r
GET/security-profiles/*/*? DescribeSecurityProfile r
GET/tags/*? ListTagsForResource r
GET/test-case-executions/*? ListTestCaseExecutions r
GET/test-cases-summary/*? ListTestCases r
GET/test-cases/*/*/*/records? ListTestCaseExecutionRecords r
GET/test-cases/*/*/*/summary? GetTestCaseExecutionSummary r
GET/test-cases/*/*? DescribeTestCase r
GET/traffic-distribution-group/*/user? ListTrafficDistributionGroupUsers r
GET/traffic-distribution-group/*? DescribeTrafficDistributionGroup r
GET/traffic-distribution-groups? ListTrafficDistributionGroups r
GET/traffic-distribution/*? GetTrafficDistribution r
GET/user-hierarchy-groups-summary/*? ListUserHierarchyGroups r
GET/user-hierarchy-groups/*/*? DescribeUserHierarchyGroup r
GET/user-hierarchy-structure/*? DescribeUserHierarchyStructure r
GET/user/federate/*? GetFederationToken c
GET/users-summary/*? ListUsers r
GET/users/*/*/notifications? ListUserNotifications r
GET/users/*/*/proficiencies? ListUserProficiencies r
GET/users/*/*? DescribeUser r
GET/views/*/*/versions? ListViewVersions r
GET/views/*/*? DescribeView r
GET/views/*? ListViews r
GET/vocabulary/*/*? DescribeVocabulary r
GET/workspaces/*/*/media? ListWorkspaceMedia r
GET/workspaces/*/*/pages? ListWorkspacePages r
GET/workspaces/*/*? DescribeWorkspace r
GET/workspaces/*? ListWorkspaces r
POST/agent-status/*/*? UpdateAgentStatus w
POST/analytics-data/instance/*/association? DisassociateAnalyticsDataSet w
POST/analytics-data/instance/*/associations? BatchDisassociateAnalyticsDataSet w
POST/associate-security-profiles/*? AssociateSecurityProfiles w
POST/attached-files-configurations/*/*? UpdateAttachedFilesConfiguration w
POST/attached-files/*/*? CompleteAttachedFileUpload w
POST/attached-files/*? BatchGetAttachedFileMetadata c
POST/auth/code/*? CreateAuthCode w
POST/authentication-profiles/*/*? UpdateAuthenticationProfile w
POST/chat-integration-event? SendChatIntegrationEvent w
POST/contact-evaluations/*/*/submit? SubmitContactEvaluation w
POST/contact-evaluations/*/*? UpdateContactEvaluation w
POST/contact-flow-modules/*/*/alias/*? UpdateContactFlowModuleAlias w
POST/contact-flow-modules/*/*/content? UpdateContactFlowModuleContent w
POST/contact-flow-modules/*/*/metadata? UpdateContactFlowModuleMetadata w
POST/contact-flows/*/*/content? UpdateContactFlowContent w
POST/contact-flows/*/*/metadata? UpdateContactFlowMetadata w
POST/contact-flows/*/*/name? UpdateContactFlowName w
POST/contact/attributes? UpdateContactAttributes w
POST/contact/create-participant? CreateParticipant w
POST/contact/delete/*/*? DeleteContactData w
POST/contact/list-real-time-analysis-segments-v2/*/*? ListRealtimeContactAnalysisSegmentsV2 r
POST/contact/monitor? MonitorContact w
POST/contact/pause? PauseContact w
POST/contact/persistent-contact-association/*/*? CreatePersistentContactAssociation w
POST/contact/resume-recording? ResumeContactRecording w
POST/contact/resume? ResumeContact w
POST/contact/schedule? UpdateContactSchedule w
POST/contact/start-contact-media-processing? StartContactMediaProcessing w
POST/contact/start-conversational-analytics-job/*/*? StartContactConversationalAnalyticsJob w
POST/contact/start-recording? StartContactRecording w
POST/contact/start-streaming? StartContactStreaming w
POST/contact/stop-contact-media-processing? StopContactMediaProcessing w
POST/contact/stop-recording? StopContactRecording w
POST/contact/stop-streaming? StopContactStreaming w
POST/contact/stop? StopContact w
POST/contact/suspend-recording? SuspendContactRecording w
POST/contact/tags? TagContact w
POST/contact/task-template? UpdateContactTaskTemplate w
POST/contact/transfer? TransferContact w
POST/contact/update-participant-authentication? UpdateParticipantAuthentication w
POST/contacts/*/*/associate-user? AssociateContactWithUser w
POST/contacts/*/*/routing-data? UpdateContactRoutingData w
POST/contacts/*/*? UpdateContact w
POST/data-tables/*/*/attributes/*? UpdateDataTableAttribute w
POST/data-tables/*/*/attributes? ListDataTableAttributes r
POST/data-tables/*/*/values/create? BatchCreateDataTableValue w
POST/data-tables/*/*/values/delete? BatchDeleteDataTableValue w
POST/data-tables/*/*/values/describe? BatchDescribeDataTableValue r
POST/data-tables/*/*/values/evaluate? EvaluateDataTableValues w
POST/data-tables/*/*/values/list-primary? ListDataTablePrimaryValues r
POST/data-tables/*/*/values/list? ListDataTableValues r
POST/data-tables/*/*/values/update-primary? UpdateDataTablePrimaryValues w
POST/data-tables/*/*/values/update? BatchUpdateDataTableValue w
POST/data-tables/*/*? UpdateDataTableMetadata w
POST/default-vocabulary-summary/*? ListDefaultVocabularies r
POST/disassociate-security-profiles/*? DisassociateSecurityProfiles w
POST/email-addresses/*/*/associate-alias? AssociateEmailAddressAlias w
POST/email-addresses/*/*/disassociate-alias? DisassociateEmailAddressAlias w
POST/email-addresses/*/*? UpdateEmailAddressMetadata w
POST/entity-security-profiles-summary/*? ListEntitySecurityProfiles r
POST/evaluation-forms/*/*/activate? ActivateEvaluationForm w
POST/evaluation-forms/*/*/deactivate? DeactivateEvaluationForm w
POST/evaluation-forms/*/*/validate? StartEvaluationFormValidation w
POST/extraction-definitions/*? CreateExtractionDefinition w
POST/flow-associations-batch/*? BatchGetFlowAssociation r
POST/hours-of-operations/*/*/associate-hours? AssociateHoursOfOperations w
POST/hours-of-operations/*/*/disassociate-hours? DisassociateHoursOfOperations w
POST/hours-of-operations/*/*/overrides/*? UpdateHoursOfOperationOverride w
POST/hours-of-operations/*/*? UpdateHoursOfOperation w
POST/instance/*/attribute/*? UpdateInstanceAttribute w
POST/instance/*/bot? DisassociateBot w
POST/instance/*/outbound-web-notification? SendOutboundWebNotification w
POST/instance/*/replicate? ReplicateInstance w
POST/instance/*/storage-config/*? UpdateInstanceStorageConfig w
POST/instance/*/task/template/*? UpdateTaskTemplate w
POST/metrics/contact? GetContactMetrics r
POST/metrics/current/*? GetCurrentMetricData r
POST/metrics/data? GetMetricDataV2 r
POST/metrics/definitions/*/*/content? UpdateMetricContent w
POST/metrics/definitions/*/*/metadata? UpdateMetricMetadata w
POST/metrics/historical/*? GetMetricData r
POST/metrics/userdata/*? GetCurrentUserData r
POST/notifications/*/*? UpdateNotificationContent w
POST/phone-number/claim? ClaimPhoneNumber w
POST/phone-number/import? ImportPhoneNumber w
POST/phone-number/list? ListPhoneNumbersV2 r
POST/phone-number/search-available? SearchAvailablePhoneNumbers r
POST/predefined-attributes/*/*? UpdatePredefinedAttribute w
POST/prompts/*/*? UpdatePrompt w
POST/queues/*/*/associate-email-addresses? AssociateQueueEmailAddresses w
POST/queues/*/*/associate-quick-connects? AssociateQueueQuickConnects w
POST/queues/*/*/disassociate-email-addresses? DisassociateQueueEmailAddresses w
POST/queues/*/*/disassociate-quick-connects? DisassociateQueueQuickConnects w
POST/queues/*/*/hours-of-operation? UpdateQueueHoursOfOperation w
POST/queues/*/*/max-contacts? UpdateQueueMaxContacts w
POST/queues/*/*/name? UpdateQueueName w
POST/queues/*/*/outbound-caller-config? UpdateQueueOutboundCallerConfig w
POST/queues/*/*/outbound-email-config? UpdateQueueOutboundEmailConfig w
POST/queues/*/*/status? UpdateQueueStatus w
POST/quick-connects/*/*/config? UpdateQuickConnectConfig w
POST/quick-connects/*/*/name? UpdateQuickConnectName w
POST/routing-profiles/*/*/agent-availability-timer? UpdateRoutingProfileAgentAvailabilityTimer w
POST/routing-profiles/*/*/associate-queues? AssociateRoutingProfileQueues w
POST/routing-profiles/*/*/concurrency? UpdateRoutingProfileConcurrency w
POST/routing-profiles/*/*/default-outbound-queue? UpdateRoutingProfileDefaultOutboundQueue w
POST/routing-profiles/*/*/disassociate-queues? DisassociateRoutingProfileQueues w
POST/routing-profiles/*/*/name? UpdateRoutingProfileName w
POST/routing-profiles/*/*/queues? UpdateRoutingProfileQueues w
POST/rules/*? CreateRule w
POST/search-agent-statuses? SearchAgentStatuses r
POST/search-contact-evaluations? SearchContactEvaluations r
POST/search-contact-flow-modules? SearchContactFlowModules r
POST/search-contact-flows? SearchContactFlows r
POST/search-contacts? SearchContacts r
POST/search-data-tables? SearchDataTables r
POST/search-email-addresses? SearchEmailAddresses r
POST/search-evaluation-forms? SearchEvaluationForms r
POST/search-hours-of-operation-overrides? SearchHoursOfOperationOverrides r
POST/search-hours-of-operations? SearchHoursOfOperations r
POST/search-metrics? SearchMetrics r
POST/search-notifications? SearchNotifications r
POST/search-predefined-attributes? SearchPredefinedAttributes r
POST/search-prompts? SearchPrompts r
POST/search-queues? SearchQueues r
POST/search-quick-connects? SearchQuickConnects r
POST/search-resource-tags? SearchResourceTags r
POST/search-routing-profiles? SearchRoutingProfiles r
POST/search-rules? SearchRules r
POST/search-security-profiles? SearchSecurityProfiles r
POST/search-test-cases? SearchTestCases r
POST/search-user-hierarchy-groups? SearchUserHierarchyGroups r
POST/search-users? SearchUsers r
POST/search-views? SearchViews r
POST/search-workspace-associations? SearchWorkspaceAssociations r
POST/search-workspaces? SearchWorkspaces r
POST/security-profiles/*/*? UpdateSecurityProfile w
POST/tags/*? TagResource w
POST/test-cases/*/*/*/stop-execution? StopTestCaseExecution w
POST/test-cases/*/*? UpdateTestCase w
POST/user-hierarchy-groups/*/*/name? UpdateUserHierarchyGroupName w
POST/user-hierarchy-structure/*? UpdateUserHierarchyStructure w
POST/users/*/*/associate-proficiencies? AssociateUserProficiencies w
POST/users/*/*/config? UpdateUserConfig w
POST/users/*/*/contact? DismissUserContact w
POST/users/*/*/disassociate-proficiencies? DisassociateUserProficiencies w
POST/users/*/*/hierarchy? UpdateUserHierarchy w
POST/users/*/*/identity-info? UpdateUserIdentityInfo w
POST/users/*/*/notifications/*? UpdateUserNotificationStatus w
POST/users/*/*/phone-config? UpdateUserPhoneConfig w
POST/users/*/*/proficiencies? UpdateUserProficiencies w
POST/users/*/*/routing-profile? UpdateUserRoutingProfile w
POST/users/*/*/security-profiles? UpdateUserSecurityProfiles w
POST/views/*/*/metadata? UpdateViewMetadata w
POST/views/*/*? UpdateViewContent w
POST/vocabulary-remove/*/*? DeleteVocabulary w
POST/vocabulary-summary/*? SearchVocabularies r
POST/vocabulary/*? CreateVocabulary w
POST/workspaces/*/*/associate? AssociateWorkspace w
POST/workspaces/*/*/disassociate? DisassociateWorkspace w
POST/workspaces/*/*/media? ImportWorkspaceMedia w
POST/workspaces/*/*/metadata? UpdateWorkspaceMetadata w
POST/workspaces/*/*/pages/*? UpdateWorkspacePage w
POST/workspaces/*/*/theme? UpdateWorkspaceTheme w
POST/workspaces/*/*/visibility? UpdateWorkspaceVisibility w
PUT/agent-status/*? CreateAgentStatus w
PUT/analytics-data/instance/*/association? AssociateAnalyticsDataSet w
PUT/analytics-data/instance/*/associations? BatchAssociateAnalyticsDataSet w
PUT/attached-files/*/files? CreateAttachedFile w
PUT/attached-files/*? StartAttachedFileUpload w
PUT/contact-evaluations/*? StartContactEvaluation w
PUT/contact-flow-modules/*/*/alias? CreateContactFlowModuleAlias w
PUT/contact-flow-modules/*/*/version? CreateContactFlowModuleVersion w
PUT/contact-flow-modules/*? CreateContactFlowModule w
PUT/contact-flows/*/*/version? CreateContactFlowVersion w
PUT/contact-flows/*? CreateContactFlow w
PUT/contact/assistant? StartAssistantContact w
PUT/contact/batch/*? BatchPutContact w
PUT/contact/chat? StartChatContact w
PUT/contact/create-contact? CreateContact w
PUT/contact/email? StartEmailContact w
PUT/contact/outbound-chat? StartOutboundChatContact w
PUT/contact/outbound-email? StartOutboundEmailContact w
PUT/contact/outbound-voice? StartOutboundVoiceContact w
PUT/contact/participant-role-config/*/*? UpdateParticipantRoleConfig w
PUT/contact/screen-sharing? StartScreenSharing w
PUT/contact/task? StartTaskContact w
PUT/contact/webrtc? StartWebRTCContact w
PUT/cross-region-routing/*? UpdateCrossRegionRouting w
PUT/data-tables/*/*/attributes? CreateDataTableAttribute w
PUT/data-tables/*? CreateDataTable w
PUT/default-vocabulary/*/*? AssociateDefaultVocabulary w
PUT/email-addresses/*? CreateEmailAddress w
PUT/evaluation-forms/*/*? UpdateEvaluationForm w
PUT/evaluation-forms/*? CreateEvaluationForm w
PUT/extraction-definitions/*/*? UpdateExtractionDefinition w
PUT/flow-associations/*? AssociateFlow w
PUT/hours-of-operations/*/*/overrides? CreateHoursOfOperationOverride w
PUT/hours-of-operations/*? CreateHoursOfOperation w
PUT/instance/*/approved-origin? AssociateApprovedOrigin w
PUT/instance/*/bot? AssociateBot w
PUT/instance/*/integration-associations/*/use-cases? CreateUseCase w
PUT/instance/*/integration-associations? CreateIntegrationAssociation w
PUT/instance/*/lambda-function? AssociateLambdaFunction w
PUT/instance/*/lex-bot? AssociateLexBot w
PUT/instance/*/outbound-email? SendOutboundEmail w
PUT/instance/*/security-key? AssociateSecurityKey w
PUT/instance/*/storage-config? AssociateInstanceStorageConfig w
PUT/instance/*/task/template? CreateTaskTemplate w
PUT/instance? CreateInstance w
PUT/metrics/definitions/*? CreateMetric w
PUT/notifications/*? CreateNotification w
PUT/phone-number/*/contact-flow? AssociatePhoneNumberContactFlow w
PUT/phone-number/*/metadata? UpdatePhoneNumberMetadata w
PUT/phone-number/*? UpdatePhoneNumber w
PUT/predefined-attributes/*? CreatePredefinedAttribute w
PUT/prompts/*? CreatePrompt w
PUT/push-notification/*/registrations? CreatePushNotificationRegistration w
PUT/queues/*? CreateQueue w
PUT/quick-connects/*? CreateQuickConnect w
PUT/routing-profiles/*? CreateRoutingProfile w
PUT/rules/*/*? UpdateRule w
PUT/security-profiles/*? CreateSecurityProfile w
PUT/test-cases/*/*/start-execution? StartTestCaseExecution w
PUT/test-cases/*? CreateTestCase w
PUT/traffic-distribution-group/*/user? AssociateTrafficDistributionGroupUser w
PUT/traffic-distribution-group? CreateTrafficDistributionGroup w
PUT/traffic-distribution/*? UpdateTrafficDistribution w
PUT/user-hierarchy-groups/*? CreateUserHierarchyGroup w
PUT/users/*/*/status? PutUserStatus w
PUT/users/*? CreateUser w
PUT/views/*/*/versions? CreateViewVersion w
PUT/views/*? CreateView w
PUT/workspaces/*/*/pages? CreateWorkspacePage w
PUT/workspaces/*? CreateWorkspace w
POST/realtime-contact-analysis/analysis-segments? ListRealtimeContactAnalysisSegments r
DELETE/campaigns/*? DeleteCampaign w
DELETE/connect-instance/*/config? DeleteConnectInstanceConfig w
DELETE/connect-instance/*/onboarding? DeleteInstanceOnboardingJob w
DELETE/tags/*? UntagResource w
GET/campaigns/*/state? GetCampaignState r
GET/campaigns/*? DescribeCampaign r
GET/connect-instance/*/config? GetConnectInstanceConfig r
GET/connect-instance/*/onboarding? GetInstanceOnboardingJobStatus r
GET/tags/*? ListTagsForResource r
POST/campaigns-state? GetCampaignStateBatch r
POST/campaigns-summary? ListCampaigns r
POST/campaigns/*/dialer-config? UpdateCampaignDialerConfig w
POST/campaigns/*/name? UpdateCampaignName w
POST/campaigns/*/outbound-call-config? UpdateCampaignOutboundCallConfig w
POST/campaigns/*/pause? PauseCampaign w
POST/campaigns/*/resume? ResumeCampaign w
POST/campaigns/*/start? StartCampaign w
POST/campaigns/*/stop? StopCampaign w
POST/tags/*? TagResource w
PUT/campaigns/*/dial-requests? PutDialRequestBatch w
PUT/campaigns? CreateCampaign w
PUT/connect-instance/*/onboarding? StartInstanceOnboardingJob w
DELETE/v2/campaigns/*/channel-subtype-config? DeleteCampaignChannelSubtypeConfig w
DELETE/v2/campaigns/*/communication-limits? DeleteCampaignCommunicationLimits w
DELETE/v2/campaigns/*/communication-time? DeleteCampaignCommunicationTime w
DELETE/v2/campaigns/*/entry-limits? DeleteCampaignEntryLimits w
DELETE/v2/campaigns/*? DeleteCampaign w
DELETE/v2/connect-instance/*/config? DeleteConnectInstanceConfig w
DELETE/v2/connect-instance/*/onboarding? DeleteInstanceOnboardingJob w
DELETE/v2/tags/*? UntagResource w
GET/v2/campaigns/*/state? GetCampaignState r
GET/v2/campaigns/*? DescribeCampaign r
GET/v2/connect-instance/*/communication-limits? GetInstanceCommunicationLimits r
GET/v2/connect-instance/*/config? GetConnectInstanceConfig r
GET/v2/connect-instance/*/integrations? ListConnectInstanceIntegrations r
GET/v2/connect-instance/*/onboarding? GetInstanceOnboardingJobStatus r
GET/v2/tags/*? ListTagsForResource r
POST/v2/campaigns-state? GetCampaignStateBatch r
POST/v2/campaigns-summary? ListCampaigns r
POST/v2/campaigns/*/channel-subtype-config? UpdateCampaignChannelSubtypeConfig w
POST/v2/campaigns/*/communication-limits? UpdateCampaignCommunicationLimits w
POST/v2/campaigns/*/communication-time? UpdateCampaignCommunicationTime w
POST/v2/campaigns/*/entry-limits? UpdateCampaignEntryLimits w
POST/v2/campaigns/*/flow? UpdateCampaignFlowAssociation w
POST/v2/campaigns/*/name? UpdateCampaignName w
POST/v2/campaigns/*/pause? PauseCampaign w
POST/v2/campaigns/*/resume? ResumeCampaign w
POST/v2/campaigns/*/schedule? UpdateCampaignSchedule w
POST/v2/campaigns/*/source? UpdateCampaignSource w
POST/v2/campaigns/*/start? StartCampaign w
POST/v2/campaigns/*/stop? StopCampaign w
POST/v2/connect-instance/*/integrations/delete? DeleteConnectInstanceIntegration w
POST/v2/tags/*? TagResource w
PUT/v2/campaigns/*/outbound-requests? PutOutboundRequestBatch w
PUT/v2/campaigns/*/profile-outbound-requests? PutProfileOutboundRequestBatch w
PUT/v2/campaigns? CreateCampaign w
PUT/v2/connect-instance/*/communication-limits? PutInstanceCommunicationLimits w
PUT/v2/connect-instance/*/integrations? PutConnectInstanceIntegration w
PUT/v2/connect-instance/*/onboarding? StartInstanceOnboardingJob w
DELETE/domains/*/case-rules/*? DeleteCaseRule w
DELETE/domains/*/cases/*/related-items/*? DeleteRelatedItem w
DELETE/domains/*/cases/*? DeleteCase w
DELETE/domains/*/fields/*? DeleteField w
DELETE/domains/*/layouts/*? DeleteLayout w
DELETE/domains/*/templates/*? DeleteTemplate w
DELETE/domains/*? DeleteDomain w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/domains-list? ListDomains r
POST/domains/*/case-event-configuration? GetCaseEventConfiguration r
POST/domains/*/case-rules? CreateCaseRule w
POST/domains/*/cases-search? SearchCases r
POST/domains/*/cases/*/audit-history? GetCaseAuditEvents r
POST/domains/*/cases/*/related-items-search? SearchRelatedItems r
POST/domains/*/cases/*/related-items? CreateRelatedItem w
POST/domains/*/cases/*? GetCase r
POST/domains/*/cases? CreateCase w
POST/domains/*/fields-batch? BatchGetField r
POST/domains/*/fields-list? ListFields r
POST/domains/*/fields/*/options-list? ListFieldOptions r
POST/domains/*/fields? CreateField w
POST/domains/*/layouts-list? ListLayouts r
POST/domains/*/layouts/*? GetLayout r
POST/domains/*/layouts? CreateLayout w
POST/domains/*/list-cases-for-contact? ListCasesForContact r
POST/domains/*/related-items-search? SearchAllRelatedItems r
POST/domains/*/rules-batch? BatchGetCaseRule r
POST/domains/*/rules-list? ListCaseRules r
POST/domains/*/templates-list? ListTemplates r
POST/domains/*/templates/*? GetTemplate r
POST/domains/*/templates? CreateTemplate w
POST/domains/*? GetDomain r
POST/domains? CreateDomain w
POST/tags/*? TagResource w
PUT/domains/*/case-event-configuration? PutCaseEventConfiguration w
PUT/domains/*/case-rules/*? UpdateCaseRule w
PUT/domains/*/cases/*/related-items/*? UpdateRelatedItem w
PUT/domains/*/cases/*? UpdateCase w
PUT/domains/*/fields/*/options? BatchPutFieldOptions w
PUT/domains/*/fields/*? UpdateField w
PUT/domains/*/layouts/*? UpdateLayout w
PUT/domains/*/templates/*? UpdateTemplate w
DELETE/domain/*? DeleteDomain w
DELETE/tags/*? UntagResource w
GET/domain/*/patient-insights-job/*? GetPatientInsightsJob c
GET/domain/*? GetDomain r
GET/domain? ListDomains r
GET/domains/*/subscriptions/*? GetSubscription r
GET/domains/*/subscriptions? ListSubscriptions r
GET/medical-scribe-stream/domain/*/subscription/*/session/*? GetMedicalScribeListeningSession r
GET/tags/*? ListTagsForResource r
POST/domain/*/patient-insights-job? StartPatientInsightsJob w
POST/domain? CreateDomain w
POST/domains/*/subscriptions/*/activate? ActivateSubscription w
POST/domains/*/subscriptions/*/deactivate? DeactivateSubscription w
POST/domains/*/subscriptions? CreateSubscription w
POST/medical-scribe-stream? StartMedicalScribeListeningSession w
POST/tags/*? TagResource w
GET/participant/views/*? DescribeView r
POST/participant/attachment? GetAttachment c
POST/participant/authentication-url? GetAuthenticationUrl c
POST/participant/cancel-authentication? CancelParticipantAuthentication w
POST/participant/complete-attachment-upload? CompleteAttachmentUpload w
POST/participant/connection? CreateParticipantConnection w
POST/participant/disconnect? DisconnectParticipant w
POST/participant/event? SendEvent w
POST/participant/message? SendMessage w
POST/participant/start-attachment-upload? StartAttachmentUpload w
POST/participant/transcript? GetTranscript r
POST/common-controls? ListCommonControls r
POST/domains? ListDomains r
POST/get-control? GetControl r
POST/list-control-mappings? ListControlMappings r
POST/list-controls? ListControls r
POST/objectives? ListObjectives r
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/create-landingzone? CreateLandingZone w
POST/delete-landingzone? DeleteLandingZone w
POST/disable-baseline? DisableBaseline w
POST/disable-control? DisableControl w
POST/enable-baseline? EnableBaseline w
POST/enable-control? EnableControl w
POST/get-baseline-operation? GetBaselineOperation r
POST/get-baseline? GetBaseline r
POST/get-control-operation? GetControlOperation r
POST/get-enabled-baseline? GetEnabledBaseline r
POST/get-enabled-control? GetEnabledControl r
POST/get-landingzone-operation? GetLandingZoneOperation r
POST/get-landingzone? GetLandingZone r
POST/list-baselines? ListBaselines r
POST/list-control-operations? ListControlOperations r
POST/list-enabled-baselines? ListEnabledBaselines r
POST/list-enabled-controls? ListEnabledControls r
POST/list-landingzone-operations? ListLandingZoneOperations r
POST/list-landingzones? ListLandingZones r
POST/reset-enabled-baseline? ResetEnabledBaseline w
POST/reset-enabled-control? ResetEnabledControl w
POST/reset-landingzone? ResetLandingZone w
POST/tags/*? TagResource w
POST/update-enabled-baseline? UpdateEnabledBaseline w
POST/update-enabled-control? UpdateEnabledControl w
POST/update-landingzone? UpdateLandingZone w
GetPreferences r
GetRecommendation r
ListEfficiencyMetrics r
ListEnrollmentStatuses r
ListRecommendationSummaries r
ListRecommendations r
UpdateEnrollmentStatus w
UpdatePreferences w
DeleteReportDefinition w
DescribeReportDefinitions r
ListTagsForResource r
ModifyReportDefinition w
PutReportDefinition w
TagResource w
UntagResource w
DELETE/domains/*/calculated-attributes/*? DeleteCalculatedAttributeDefinition w
DELETE/domains/*/domain-object-types/*? DeleteDomainObjectType w
DELETE/domains/*/event-streams/*? DeleteEventStream w
DELETE/domains/*/event-triggers/*? DeleteEventTrigger w
DELETE/domains/*/layouts/*? DeleteDomainLayout w
DELETE/domains/*/object-types/*? DeleteProfileObjectType w
DELETE/domains/*/recommender-filters/*? DeleteRecommenderFilter w
DELETE/domains/*/recommender-schemas/*? DeleteRecommenderSchema w
DELETE/domains/*/recommenders/*? DeleteRecommender w
DELETE/domains/*/segment-definitions/*/subscriptions? DeleteSegmentSubscription w
DELETE/domains/*/segment-definitions/*? DeleteSegmentDefinition w
DELETE/domains/*/segment-streams? DisassociateStreamForSegments w
DELETE/domains/*/workflows/*? DeleteWorkflow w
DELETE/domains/*? DeleteDomain w
DELETE/tags/*? UntagResource w
GET/domains/*/calculated-attributes/*? GetCalculatedAttributeDefinition r
GET/domains/*/calculated-attributes? ListCalculatedAttributeDefinitions r
GET/domains/*/domain-object-types/*? GetDomainObjectType r
GET/domains/*/domain-object-types? ListDomainObjectTypes r
GET/domains/*/event-streams/*? GetEventStream r
GET/domains/*/event-streams? ListEventStreams r
GET/domains/*/event-triggers/*? GetEventTrigger r
GET/domains/*/event-triggers? ListEventTriggers r
GET/domains/*/identity-resolution-jobs/*? GetIdentityResolutionJob r
GET/domains/*/identity-resolution-jobs? ListIdentityResolutionJobs r
GET/domains/*/integrations? ListIntegrations r
GET/domains/*/layouts/*? GetDomainLayout r
GET/domains/*/layouts? ListDomainLayouts r
GET/domains/*/matches? GetMatches r
GET/domains/*/object-types/*/attributes/*/values? ListObjectTypeAttributeValues r
GET/domains/*/object-types/*/attributes? ListObjectTypeAttributes r
GET/domains/*/object-types/*? GetProfileObjectType r
GET/domains/*/object-types? ListProfileObjectTypes r
GET/domains/*/profile-attributes/*/values? ListProfileAttributeValues r
GET/domains/*/profile/*/calculated-attributes/*? GetCalculatedAttributeForProfile r
GET/domains/*/profile/*/calculated-attributes? ListCalculatedAttributesForProfile r
GET/domains/*/profiles/*/history-records/*? GetProfileHistoryRecord r
GET/domains/*/profiles/ruleBasedMatches? ListRuleBasedMatches r
GET/domains/*/recommender-filters/*? GetRecommenderFilter r
GET/domains/*/recommender-filters? ListRecommenderFilters r
GET/domains/*/recommender-schemas/*? GetRecommenderSchema r
GET/domains/*/recommender-schemas? ListRecommenderSchemas r
GET/domains/*/recommenders/*? GetRecommender r
GET/domains/*/recommenders? ListRecommenders r
GET/domains/*/segment-definitions/*/subscription-events? ListSegmentSubscriptionEvents r
GET/domains/*/segment-definitions/*/subscriptions? GetSegmentSubscription r
GET/domains/*/segment-definitions/*? GetSegmentDefinition r
GET/domains/*/segment-definitions? ListSegmentDefinitions r
GET/domains/*/segment-estimates/*? GetSegmentEstimate r
GET/domains/*/segment-streams? GetStreamForSegments r
GET/domains/*/segments/*/snapshots/*? GetSegmentSnapshot r
GET/domains/*/upload-jobs/*/path? GetUploadJobPath c
GET/domains/*/upload-jobs/*? GetUploadJob r
GET/domains/*/upload-jobs? ListUploadJobs r
GET/domains/*/workflows/*/steps? GetWorkflowSteps r
GET/domains/*/workflows/*? GetWorkflow r
GET/domains/*? GetDomain r
GET/domains? ListDomains r
GET/recommender-recipes? ListRecommenderRecipes r
GET/tags/*? ListTagsForResource r
GET/templates/*? GetProfileObjectTypeTemplate r
GET/templates? ListProfileObjectTypeTemplates r
PATCH/domains/*/recommenders/*? UpdateRecommender w
POST/domains/*/batch-get-profiles? BatchGetProfile r
POST/domains/*/calculated-attributes/*/batch-get-for-profiles? BatchGetCalculatedAttributeForProfile r
POST/domains/*/calculated-attributes/*? CreateCalculatedAttributeDefinition w
POST/domains/*/detect/object-types? DetectProfileObjectType w
POST/domains/*/event-streams/*? CreateEventStream w
POST/domains/*/event-triggers/*? CreateEventTrigger w
POST/domains/*/identity-resolution-jobs/auto-merging-preview? GetAutoMergingPreview r
POST/domains/*/integrations/delete? DeleteIntegration w
POST/domains/*/integrations? GetIntegration r
POST/domains/*/layouts/*? CreateDomainLayout w
POST/domains/*/matches? GetSimilarProfiles r
POST/domains/*/object-types/*/attributes/*/statistics? GetObjectTypeAttributeStatistics r
POST/domains/*/profiles/*/recommendations? GetProfileRecommendations r
POST/domains/*/profiles/delete? DeleteProfile w
POST/domains/*/profiles/history-records? ListProfileHistoryRecords r
POST/domains/*/profiles/keys/delete? DeleteProfileKey w
POST/domains/*/profiles/keys? AddProfileKey w
POST/domains/*/profiles/objects/delete? DeleteProfileObject w
POST/domains/*/profiles/objects/merge? MergeProfiles w
POST/domains/*/profiles/objects? ListProfileObjects r
POST/domains/*/profiles/search? SearchProfiles r
POST/domains/*/profiles? CreateProfile w
POST/domains/*/recommendations? SearchRecommendations r
POST/domains/*/recommender-filters/*? CreateRecommenderFilter w
POST/domains/*/recommender-schemas/*? CreateRecommenderSchema w
POST/domains/*/recommenders/*? CreateRecommender w
POST/domains/*/segment-definitions/*? CreateSegmentDefinition w
POST/domains/*/segment-estimates? CreateSegmentEstimate w
POST/domains/*/segment-streams? AssociateStreamForSegments w
POST/domains/*/segments/*/membership? GetSegmentMembership r
POST/domains/*/segments/*/snapshots? CreateSegmentSnapshot w
POST/domains/*/upload-jobs? CreateUploadJob w
POST/domains/*/workflows/integrations? CreateIntegrationWorkflow w
POST/domains/*/workflows? ListWorkflows r
POST/domains/*? CreateDomain w
POST/integrations? ListAccountIntegrations r
POST/tags/*? TagResource w
PUT/domains/*/calculated-attributes/*? UpdateCalculatedAttributeDefinition w
PUT/domains/*/domain-object-types/*? PutDomainObjectType w
PUT/domains/*/event-triggers/*? UpdateEventTrigger w
PUT/domains/*/integrations? PutIntegration w
PUT/domains/*/layouts/*? UpdateDomainLayout w
PUT/domains/*/object-types/*? PutProfileObjectType w
PUT/domains/*/profiles/objects/batch-put-profile-object? BatchPutProfileObject w
PUT/domains/*/profiles/objects? PutProfileObject w
PUT/domains/*/profiles? UpdateProfile w
PUT/domains/*/recommenders/*/start? StartRecommender w
PUT/domains/*/recommenders/*/stop? StopRecommender w
PUT/domains/*/segment-definitions/*/subscriptions? PutSegmentSubscription w
PUT/domains/*/upload-jobs/*/stop? StopUploadJob w
PUT/domains/*/upload-jobs/*? StartUploadJob w
PUT/domains/*? UpdateDomain w
DELETE/datasets/*? DeleteDataset w
DELETE/jobs/*? DeleteJob w
DELETE/projects/*? DeleteProject w
DELETE/recipes/*/recipeVersion/*? DeleteRecipeVersion w
DELETE/rulesets/*? DeleteRuleset w
DELETE/schedules/*? DeleteSchedule w
DELETE/tags/*? UntagResource w
GET/datasets/*? DescribeDataset r
GET/datasets? ListDatasets r
GET/jobs/*/jobRun/*? DescribeJobRun r
GET/jobs/*/jobRuns? ListJobRuns r
GET/jobs/*? DescribeJob r
GET/jobs? ListJobs r
GET/projects/*? DescribeProject r
GET/projects? ListProjects r
GET/recipeVersions? ListRecipeVersions r
GET/recipes/*? DescribeRecipe r
GET/recipes? ListRecipes r
GET/rulesets/*? DescribeRuleset r
GET/rulesets? ListRulesets r
GET/schedules/*? DescribeSchedule r
GET/schedules? ListSchedules r
GET/tags/*? ListTagsForResource r
POST/datasets? CreateDataset w
POST/jobs/*/jobRun/*/stopJobRun? StopJobRun w
POST/jobs/*/startJobRun? StartJobRun w
POST/profileJobs? CreateProfileJob w
POST/projects? CreateProject w
POST/recipeJobs? CreateRecipeJob w
POST/recipes/*/batchDeleteRecipeVersion? BatchDeleteRecipeVersion w
POST/recipes/*/publishRecipe? PublishRecipe w
POST/recipes? CreateRecipe w
POST/rulesets? CreateRuleset w
POST/schedules? CreateSchedule w
POST/tags/*? TagResource w
PUT/datasets/*? UpdateDataset w
PUT/profileJobs/*? UpdateProfileJob w
PUT/projects/*/sendProjectSessionAction? SendProjectSessionAction w
PUT/projects/*/startProjectSession? StartProjectSession w
PUT/projects/*? UpdateProject w
PUT/recipeJobs/*? UpdateRecipeJob w
PUT/recipes/*? UpdateRecipe w
PUT/rulesets/*? UpdateRuleset w
PUT/schedules/*? UpdateSchedule w
DELETE/tags/*? UntagResource w
DELETE/v1/data-grants/*? DeleteDataGrant w
DELETE/v1/data-sets/*/revisions/*/assets/*? DeleteAsset w
DELETE/v1/data-sets/*/revisions/*? DeleteRevision w
DELETE/v1/data-sets/*? DeleteDataSet w
DELETE/v1/event-actions/*? DeleteEventAction w
DELETE/v1/jobs/*? CancelJob w
GET/tags/*? ListTagsForResource r
GET/v1/data-grants/*? GetDataGrant r
GET/v1/data-grants? ListDataGrants r
GET/v1/data-sets/*/revisions/*/assets/*? GetAsset c
GET/v1/data-sets/*/revisions/*/assets? ListRevisionAssets c
GET/v1/data-sets/*/revisions/*? GetRevision r
GET/v1/data-sets/*/revisions? ListDataSetRevisions r
GET/v1/data-sets/*? GetDataSet r
GET/v1/data-sets? ListDataSets r
GET/v1/event-actions/*? GetEventAction r
GET/v1/event-actions? ListEventActions r
GET/v1/jobs/*? GetJob c
GET/v1/jobs? ListJobs c
GET/v1/received-data-grants/*? GetReceivedDataGrant r
GET/v1/received-data-grants? ListReceivedDataGrants r
PATCH/v1/data-sets/*/revisions/*/assets/*? UpdateAsset w
PATCH/v1/data-sets/*/revisions/*? UpdateRevision w
PATCH/v1/data-sets/*? UpdateDataSet w
PATCH/v1/event-actions/*? UpdateEventAction w
PATCH/v1/jobs/*? StartJob w
POST/tags/*? TagResource w
POST/v1/data-grants/*/accept? AcceptDataGrant w
POST/v1/data-grants? CreateDataGrant w
POST/v1/data-sets/*/notification? SendDataSetNotification w
POST/v1/data-sets/*/revisions/*/revoke? RevokeRevision w
POST/v1/data-sets/*/revisions? CreateRevision w
POST/v1/data-sets? CreateDataSet w
POST/v1/event-actions? CreateEventAction w
POST/v1/jobs? CreateJob w
POST/v1? SendApiAsset w
ActivatePipeline w
AddTags w
CreatePipeline w
DeactivatePipeline w
DeletePipeline w
DescribeObjects r
DescribePipelines r
EvaluateExpression w
GetPipelineDefinition r
ListPipelines r
PollForTask w
PutPipelineDefinition w
QueryObjects r
RemoveTags w
ReportTaskProgress w
ReportTaskRunnerHeartbeat w
SetStatus w
SetTaskStatus w
ValidatePipelineDefinition w
CancelTaskExecution w
CreateAgent w
CreateLocationAzureBlob w
CreateLocationEfs w
CreateLocationFsxLustre w
CreateLocationFsxOntap w
CreateLocationFsxOpenZfs w
CreateLocationFsxWindows w
CreateLocationHdfs w
CreateLocationNfs w
CreateLocationObjectStorage w
CreateLocationS3 w
CreateLocationSmb w
CreateTask w
DeleteAgent w
DeleteLocation w
DeleteTask w
DescribeAgent r
DescribeLocationAzureBlob r
DescribeLocationEfs r
DescribeLocationFsxLustre r
DescribeLocationFsxOntap c
DescribeLocationFsxOpenZfs c
DescribeLocationFsxWindows r
DescribeLocationHdfs r
DescribeLocationNfs r
DescribeLocationObjectStorage r
DescribeLocationS3 r
DescribeLocationSmb r
DescribeTask r
DescribeTaskExecution r
ListAgents r
ListLocations r
ListTagsForResource r
ListTaskExecutions r
ListTasks r
StartTaskExecution w
TagResource w
UntagResource w
UpdateAgent w
UpdateLocationAzureBlob w
UpdateLocationEfs w
UpdateLocationFsxLustre w
UpdateLocationFsxOntap w
UpdateLocationFsxOpenZfs w
UpdateLocationFsxWindows w
UpdateLocationHdfs w
UpdateLocationNfs w
UpdateLocationObjectStorage w
UpdateLocationS3 w
UpdateLocationSmb w
UpdateTask w
UpdateTaskExecution w
DELETE/tags/*? UntagResource w
DELETE/v2/domains/*/account-pools/*? DeleteAccountPool w
DELETE/v2/domains/*/asset-types/*? DeleteAssetType w
DELETE/v2/domains/*/assets/*/filters/*? DeleteAssetFilter w
DELETE/v2/domains/*/assets/*? DeleteAsset w
DELETE/v2/domains/*/connections/*? DeleteConnection w
DELETE/v2/domains/*/data-export-configuration? DeleteDataExportConfiguration w
DELETE/v2/domains/*/data-products/*? DeleteDataProduct w
DELETE/v2/domains/*/data-sources/*? DeleteDataSource w
DELETE/v2/domains/*/domain-units/*? DeleteDomainUnit w
DELETE/v2/domains/*/entities/*/*/time-series-data-points? DeleteTimeSeriesDataPoints w
DELETE/v2/domains/*/environment-blueprint-configurations/*? DeleteEnvironmentBlueprintConfiguration w
DELETE/v2/domains/*/environment-blueprints/*? DeleteEnvironmentBlueprint w
DELETE/v2/domains/*/environment-profiles/*? DeleteEnvironmentProfile w
DELETE/v2/domains/*/environments/*/actions/*? DeleteEnvironmentAction w
DELETE/v2/domains/*/environments/*/roles/*? DisassociateEnvironmentRole w
DELETE/v2/domains/*/environments/*/subscription-targets/*? DeleteSubscriptionTarget w
DELETE/v2/domains/*/environments/*? DeleteEnvironment w
DELETE/v2/domains/*/form-types/*? DeleteFormType w
DELETE/v2/domains/*/glossaries/*? DeleteGlossary w
DELETE/v2/domains/*/glossary-terms/*? DeleteGlossaryTerm w
DELETE/v2/domains/*/lineage/events/*? DeleteLineageEvent w
DELETE/v2/domains/*/listings/*? DeleteListing w
DELETE/v2/domains/*/notebooks/*? DeleteNotebook w
DELETE/v2/domains/*/project-profiles/*? DeleteProjectProfile w
DELETE/v2/domains/*/projects/*? DeleteProject w
DELETE/v2/domains/*/rules/*? DeleteRule w
DELETE/v2/domains/*/subscription-grants/*? DeleteSubscriptionGrant w
DELETE/v2/domains/*/subscription-requests/*? DeleteSubscriptionRequest w
DELETE/v2/domains/*? DeleteDomain w
GET/tags/*? ListTagsForResource r
GET/v2/domains/*/account-pools/*/accounts? ListAccountsInAccountPool r
GET/v2/domains/*/account-pools/*? GetAccountPool r
GET/v2/domains/*/account-pools? ListAccountPools r
GET/v2/domains/*/asset-types/*? GetAssetType r
GET/v2/domains/*/assets/*/filters/*? GetAssetFilter r
GET/v2/domains/*/assets/*/filters? ListAssetFilters r
GET/v2/domains/*/assets/*/revisions? ListAssetRevisions r
GET/v2/domains/*/assets/*? GetAsset r
GET/v2/domains/*/connections/*? GetConnection c
GET/v2/domains/*/connections? ListConnections c
GET/v2/domains/*/data-export-configuration? GetDataExportConfiguration r
GET/v2/domains/*/data-products/*/revisions? ListDataProductRevisions r
GET/v2/domains/*/data-products/*? GetDataProduct r
GET/v2/domains/*/data-source-runs/*/activities? ListDataSourceRunActivities r
GET/v2/domains/*/data-source-runs/*? GetDataSourceRun r
GET/v2/domains/*/data-sources/*/runs? ListDataSourceRuns r
GET/v2/domains/*/data-sources/*? GetDataSource r
GET/v2/domains/*/data-sources? ListDataSources r
GET/v2/domains/*/domain-units/*? GetDomainUnit r
GET/v2/domains/*/domain-units? ListDomainUnitsForParent r
GET/v2/domains/*/entities/*/*/attributes-metadata? BatchGetAttributesMetadata r
GET/v2/domains/*/entities/*/*/owners? ListEntityOwners r
GET/v2/domains/*/entities/*/*/time-series-data-points/*? GetTimeSeriesDataPoint r
GET/v2/domains/*/entities/*/*/time-series-data-points? ListTimeSeriesDataPoints r
GET/v2/domains/*/environment-blueprint-configurations/*? GetEnvironmentBlueprintConfiguration r
GET/v2/domains/*/environment-blueprint-configurations? ListEnvironmentBlueprintConfigurations r
GET/v2/domains/*/environment-blueprints/*? GetEnvironmentBlueprint r
GET/v2/domains/*/environment-blueprints? ListEnvironmentBlueprints r
GET/v2/domains/*/environment-profiles/*? GetEnvironmentProfile r
GET/v2/domains/*/environment-profiles? ListEnvironmentProfiles r
GET/v2/domains/*/environments/*/actions/*? GetEnvironmentAction r
GET/v2/domains/*/environments/*/actions? ListEnvironmentActions r
GET/v2/domains/*/environments/*/credentials? GetEnvironmentCredentials c
GET/v2/domains/*/environments/*/subscription-targets/*? GetSubscriptionTarget r
GET/v2/domains/*/environments/*/subscription-targets? ListSubscriptionTargets r
GET/v2/domains/*/environments/*? GetEnvironment r
GET/v2/domains/*/environments? ListEnvironments r
GET/v2/domains/*/form-types/*? GetFormType r
GET/v2/domains/*/glossaries/*? GetGlossary r
GET/v2/domains/*/glossary-terms/*? GetGlossaryTerm r
GET/v2/domains/*/group-profiles/*? GetGroupProfile r
GET/v2/domains/*/jobRuns/*? GetJobRun r
GET/v2/domains/*/jobs/*/runs? ListJobRuns r
GET/v2/domains/*/lineage/events/*? GetLineageEvent r
GET/v2/domains/*/lineage/events? ListLineageEvents r
GET/v2/domains/*/lineage/nodes/*/history? ListLineageNodeHistory r
GET/v2/domains/*/lineage/nodes/*? GetLineageNode r
GET/v2/domains/*/list-rules/*/*? ListRules r
GET/v2/domains/*/listings/*? GetListing r
GET/v2/domains/*/metadata-generation-runs/*? GetMetadataGenerationRun r
GET/v2/domains/*/metadata-generation-runs? ListMetadataGenerationRuns r
GET/v2/domains/*/notebook-exports/*? GetNotebookExport r
GET/v2/domains/*/notebook-runs/*? GetNotebookRun r
GET/v2/domains/*/notebook-runs? ListNotebookRuns r
GET/v2/domains/*/notebooks/*? GetNotebook r
GET/v2/domains/*/notebooks? ListNotebooks r
GET/v2/domains/*/notifications? ListNotifications r
GET/v2/domains/*/policies/managed/*/*/grants? ListPolicyGrants r
GET/v2/domains/*/project-profiles/*? GetProjectProfile r
GET/v2/domains/*/project-profiles? ListProjectProfiles r
GET/v2/domains/*/projects/*/memberships? ListProjectMemberships r
GET/v2/domains/*/projects/*? GetProject r
GET/v2/domains/*/projects? ListProjects r
GET/v2/domains/*/rules/*? GetRule r
GET/v2/domains/*/subscription-grants/*? GetSubscriptionGrant r
GET/v2/domains/*/subscription-grants? ListSubscriptionGrants r
GET/v2/domains/*/subscription-requests/*? GetSubscriptionRequestDetails r
GET/v2/domains/*/subscription-requests? ListSubscriptionRequests r
GET/v2/domains/*/subscriptions/*? GetSubscription r
GET/v2/domains/*/subscriptions? ListSubscriptions r
GET/v2/domains/*/user-profiles/*? GetUserProfile r
GET/v2/domains/*? GetDomain r
GET/v2/domains? ListDomains r
PATCH/v2/domains/*/account-pools/*? UpdateAccountPool w
PATCH/v2/domains/*/assets/*/filters/*? UpdateAssetFilter w
PATCH/v2/domains/*/connections/*? UpdateConnection w
PATCH/v2/domains/*/data-sources/*? UpdateDataSource w
PATCH/v2/domains/*/entities/*/*/associate-governed-terms? AssociateGovernedTerms w
PATCH/v2/domains/*/entities/*/*/disassociate-governed-terms? DisassociateGovernedTerms w
PATCH/v2/domains/*/environment-blueprints/*? UpdateEnvironmentBlueprint w
PATCH/v2/domains/*/environment-profiles/*? UpdateEnvironmentProfile w
PATCH/v2/domains/*/environments/*/actions/*? UpdateEnvironmentAction w
PATCH/v2/domains/*/environments/*/subscription-targets/*? UpdateSubscriptionTarget w
PATCH/v2/domains/*/environments/*? UpdateEnvironment w
PATCH/v2/domains/*/glossaries/*? UpdateGlossary w
PATCH/v2/domains/*/glossary-terms/*? UpdateGlossaryTerm w
PATCH/v2/domains/*/notebooks/*? UpdateNotebook w
PATCH/v2/domains/*/project-profiles/*? UpdateProjectProfile w
PATCH/v2/domains/*/projects/*? UpdateProject w
PATCH/v2/domains/*/root-domain-unit-owner? UpdateRootDomainUnitOwner w
PATCH/v2/domains/*/rules/*? UpdateRule w
PATCH/v2/domains/*/subscription-grants/*/status/*? UpdateSubscriptionGrantStatus w
PATCH/v2/domains/*/subscription-requests/*? UpdateSubscriptionRequest w
POST/tags/*? TagResource w
POST/v2/domains/*/account-pools? CreateAccountPool w
POST/v2/domains/*/asset-types? CreateAssetType w
POST/v2/domains/*/assets/*/filters? CreateAssetFilter w
POST/v2/domains/*/assets/*/revisions? CreateAssetRevision w
POST/v2/domains/*/assets? CreateAsset w
POST/v2/domains/*/connections? CreateConnection w
POST/v2/domains/*/data-products/*/revisions? CreateDataProductRevision w
POST/v2/domains/*/data-products? CreateDataProduct w
POST/v2/domains/*/data-sources/*/runs? StartDataSourceRun w
POST/v2/domains/*/data-sources? CreateDataSource w
POST/v2/domains/*/domain-units? CreateDomainUnit w
POST/v2/domains/*/entities/*/*/addOwner? AddEntityOwner w
POST/v2/domains/*/entities/*/*/removeOwner? RemoveEntityOwner w
POST/v2/domains/*/entities/*/*/time-series-data-points? PostTimeSeriesDataPoints w
POST/v2/domains/*/environment-blueprints? CreateEnvironmentBlueprint w
POST/v2/domains/*/environment-profiles? CreateEnvironmentProfile w
POST/v2/domains/*/environments/*/actions? CreateEnvironmentAction w
POST/v2/domains/*/environments/*/subscription-targets? CreateSubscriptionTarget w
POST/v2/domains/*/environments? CreateEnvironment w
POST/v2/domains/*/form-types? CreateFormType w
POST/v2/domains/*/get-portal-login-url? GetIamPortalLoginUrl c
POST/v2/domains/*/glossaries? CreateGlossary w
POST/v2/domains/*/glossary-terms? CreateGlossaryTerm w
POST/v2/domains/*/graph/query? QueryGraph r
POST/v2/domains/*/group-profiles? CreateGroupProfile w
POST/v2/domains/*/lineage/events? PostLineageEvent w
POST/v2/domains/*/listings/change-set? CreateListingChangeSet w
POST/v2/domains/*/listings/search? SearchListings r
POST/v2/domains/*/metadata-generation-runs/*/cancel? CancelMetadataGenerationRun w
POST/v2/domains/*/metadata-generation-runs? StartMetadataGenerationRun w
POST/v2/domains/*/notebook-exports? StartNotebookExport w
POST/v2/domains/*/notebook-imports? StartNotebookImport w
POST/v2/domains/*/notebook-runs? StartNotebookRun w
POST/v2/domains/*/notebook-syncs? StartNotebookSync w
POST/v2/domains/*/notebooks? CreateNotebook w
POST/v2/domains/*/policies/managed/*/*/addGrant? AddPolicyGrant w
POST/v2/domains/*/policies/managed/*/*/removeGrant? RemovePolicyGrant w
POST/v2/domains/*/project-profiles? CreateProjectProfile w
POST/v2/domains/*/projects/*/createMembership? CreateProjectMembership w
POST/v2/domains/*/projects/*/deleteMembership? DeleteProjectMembership w
POST/v2/domains/*/projects? CreateProject w
POST/v2/domains/*/rules? CreateRule w
POST/v2/domains/*/search-group-profiles? SearchGroupProfiles r
POST/v2/domains/*/search-user-profiles? SearchUserProfiles r
POST/v2/domains/*/search? Search r
POST/v2/domains/*/subscription-grants? CreateSubscriptionGrant w
POST/v2/domains/*/subscription-requests? CreateSubscriptionRequest w
POST/v2/domains/*/types-search? SearchTypes r
POST/v2/domains/*/user-profiles? CreateUserProfile w
POST/v2/domains? CreateDomain w
PUT/v2/domains/*/assets/*/accept-predictions? AcceptPredictions w
PUT/v2/domains/*/assets/*/reject-predictions? RejectPredictions w
PUT/v2/domains/*/data-export-configuration? PutDataExportConfiguration w
PUT/v2/domains/*/domain-units/*? UpdateDomainUnit w
PUT/v2/domains/*/entities/*/*/attributes-metadata? BatchPutAttributesMetadata w
PUT/v2/domains/*/environment-blueprint-configurations/*? PutEnvironmentBlueprintConfiguration w
PUT/v2/domains/*/environments/*/roles/*? AssociateEnvironmentRole w
PUT/v2/domains/*/group-profiles/*? UpdateGroupProfile w
PUT/v2/domains/*/notebook-runs/*/stop? StopNotebookRun w
PUT/v2/domains/*/subscription-requests/*/accept? AcceptSubscriptionRequest w
PUT/v2/domains/*/subscription-requests/*/reject? RejectSubscriptionRequest w
PUT/v2/domains/*/subscriptions/*/cancel? CancelSubscription w
PUT/v2/domains/*/subscriptions/*/revoke? RevokeSubscription w
PUT/v2/domains/*/user-profiles/*? UpdateUserProfile w
PUT/v2/domains/*? UpdateDomain w
CreateCluster w
CreateParameterGroup w
CreateSubnetGroup w
DecreaseReplicationFactor w
DeleteCluster w
DeleteParameterGroup w
DeleteSubnetGroup w
DescribeClusters r
DescribeDefaultParameters r
DescribeEvents r
DescribeParameterGroups r
DescribeParameters r
DescribeSubnetGroups r
IncreaseReplicationFactor w
ListTags r
RebootNode w
TagResource w
UntagResource w
UpdateCluster w
UpdateParameterGroup w
UpdateSubnetGroup w
DELETE/2023-10-12/farms/*/budgets/*? DeleteBudget w
DELETE/2023-10-12/farms/*/fleets/*/members/*? DisassociateMemberFromFleet w
DELETE/2023-10-12/farms/*/fleets/*/volumes/*? DeleteVolume w
DELETE/2023-10-12/farms/*/fleets/*/workers/*? DeleteWorker w
DELETE/2023-10-12/farms/*/fleets/*? DeleteFleet w
DELETE/2023-10-12/farms/*/limits/*? DeleteLimit w
DELETE/2023-10-12/farms/*/members/*? DisassociateMemberFromFarm w
DELETE/2023-10-12/farms/*/queue-fleet-associations/*/*? DeleteQueueFleetAssociation w
DELETE/2023-10-12/farms/*/queue-limit-associations/*/*? DeleteQueueLimitAssociation w
DELETE/2023-10-12/farms/*/queues/*/environments/*? DeleteQueueEnvironment w
DELETE/2023-10-12/farms/*/queues/*/jobs/*/members/*? DisassociateMemberFromJob w
DELETE/2023-10-12/farms/*/queues/*/members/*? DisassociateMemberFromQueue w
DELETE/2023-10-12/farms/*/queues/*? DeleteQueue w
DELETE/2023-10-12/farms/*/storage-profiles/*? DeleteStorageProfile w
DELETE/2023-10-12/farms/*? DeleteFarm w
DELETE/2023-10-12/license-endpoints/*/metered-products/*? DeleteMeteredProduct w
DELETE/2023-10-12/license-endpoints/*? DeleteLicenseEndpoint w
DELETE/2023-10-12/monitors/*? DeleteMonitor w
DELETE/2023-10-12/tags/*? UntagResource w
GET/2023-10-12/farms/*/budgets/*? GetBudget r
GET/2023-10-12/farms/*/budgets? ListBudgets r
GET/2023-10-12/farms/*/fleets/*/members? ListFleetMembers r
GET/2023-10-12/farms/*/fleets/*/read-roles? AssumeFleetRoleForRead c
GET/2023-10-12/farms/*/fleets/*/volumes/*? GetVolume r
GET/2023-10-12/farms/*/fleets/*/volumes? ListVolumes r
GET/2023-10-12/farms/*/fleets/*/workers/*/fleet-roles? AssumeFleetRoleForWorker c
GET/2023-10-12/farms/*/fleets/*/workers/*/queue-roles? AssumeQueueRoleForWorker c
GET/2023-10-12/farms/*/fleets/*/workers/*/sessions? ListSessionsForWorker r
GET/2023-10-12/farms/*/fleets/*/workers/*? GetWorker r
GET/2023-10-12/farms/*/fleets/*/workers? ListWorkers r
GET/2023-10-12/farms/*/fleets/*? GetFleet r
GET/2023-10-12/farms/*/fleets? ListFleets r
GET/2023-10-12/farms/*/limits/*? GetLimit r
GET/2023-10-12/farms/*/limits? ListLimits r
GET/2023-10-12/farms/*/members? ListFarmMembers r
GET/2023-10-12/farms/*/queue-fleet-associations/*/*? GetQueueFleetAssociation r
GET/2023-10-12/farms/*/queue-fleet-associations? ListQueueFleetAssociations r
GET/2023-10-12/farms/*/queue-limit-associations/*/*? GetQueueLimitAssociation r
GET/2023-10-12/farms/*/queue-limit-associations? ListQueueLimitAssociations r
GET/2023-10-12/farms/*/queues/*/environments/*? GetQueueEnvironment r
GET/2023-10-12/farms/*/queues/*/environments? ListQueueEnvironments r
GET/2023-10-12/farms/*/queues/*/jobs/*/members? ListJobMembers r
GET/2023-10-12/farms/*/queues/*/jobs/*/parameter-definitions? ListJobParameterDefinitions r
GET/2023-10-12/farms/*/queues/*/jobs/*/session-actions/*? GetSessionAction r
GET/2023-10-12/farms/*/queues/*/jobs/*/session-actions? ListSessionActions r
GET/2023-10-12/farms/*/queues/*/jobs/*/sessions/*? GetSession r
GET/2023-10-12/farms/*/queues/*/jobs/*/sessions? ListSessions r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps/*/consumers? ListStepConsumers r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps/*/dependencies? ListStepDependencies r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps/*/tasks/*? GetTask r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps/*/tasks? ListTasks r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps/*? GetStep r
GET/2023-10-12/farms/*/queues/*/jobs/*/steps? ListSteps r
GET/2023-10-12/farms/*/queues/*/jobs/*? GetJob r
GET/2023-10-12/farms/*/queues/*/jobs? ListJobs r
GET/2023-10-12/farms/*/queues/*/members? ListQueueMembers r
GET/2023-10-12/farms/*/queues/*/read-roles? AssumeQueueRoleForRead c
GET/2023-10-12/farms/*/queues/*/storage-profiles/*? GetStorageProfileForQueue r
GET/2023-10-12/farms/*/queues/*/storage-profiles? ListStorageProfilesForQueue r
GET/2023-10-12/farms/*/queues/*/user-roles? AssumeQueueRoleForUser c
GET/2023-10-12/farms/*/queues/*? GetQueue r
GET/2023-10-12/farms/*/queues? ListQueues r
GET/2023-10-12/farms/*/sessions-statistics-aggregation? GetSessionsStatisticsAggregation r
GET/2023-10-12/farms/*/storage-profiles/*? GetStorageProfile r
GET/2023-10-12/farms/*/storage-profiles? ListStorageProfiles r
GET/2023-10-12/farms/*? GetFarm r
GET/2023-10-12/farms? ListFarms r
GET/2023-10-12/license-endpoints/*/metered-products? ListMeteredProducts r
GET/2023-10-12/license-endpoints/*? GetLicenseEndpoint r
GET/2023-10-12/license-endpoints? ListLicenseEndpoints r
GET/2023-10-12/metered-products? ListAvailableMeteredProducts r
GET/2023-10-12/monitors/*/settings? GetMonitorSettings r
GET/2023-10-12/monitors/*? GetMonitor r
GET/2023-10-12/monitors? ListMonitors r
GET/2023-10-12/tags/*? ListTagsForResource r
PATCH/2023-10-12/batch-update-job? BatchUpdateJob w
PATCH/2023-10-12/batch-update-task? BatchUpdateTask w
PATCH/2023-10-12/farms/*/budgets/*? UpdateBudget w
PATCH/2023-10-12/farms/*/fleets/*/workers/*/schedule? UpdateWorkerSchedule w
PATCH/2023-10-12/farms/*/fleets/*/workers/*? UpdateWorker w
PATCH/2023-10-12/farms/*/fleets/*? UpdateFleet w
PATCH/2023-10-12/farms/*/limits/*? UpdateLimit w
PATCH/2023-10-12/farms/*/queue-fleet-associations/*/*? UpdateQueueFleetAssociation w
PATCH/2023-10-12/farms/*/queue-limit-associations/*/*? UpdateQueueLimitAssociation w
PATCH/2023-10-12/farms/*/queues/*/environments/*? UpdateQueueEnvironment w
PATCH/2023-10-12/farms/*/queues/*/jobs/*/sessions/*? UpdateSession w
PATCH/2023-10-12/farms/*/queues/*/jobs/*/steps/*/tasks/*? UpdateTask w
PATCH/2023-10-12/farms/*/queues/*/jobs/*/steps/*? UpdateStep w
PATCH/2023-10-12/farms/*/queues/*/jobs/*? UpdateJob w
PATCH/2023-10-12/farms/*/queues/*? UpdateQueue w
PATCH/2023-10-12/farms/*/storage-profiles/*? UpdateStorageProfile w
PATCH/2023-10-12/farms/*? UpdateFarm w
PATCH/2023-10-12/monitors/*/settings? UpdateMonitorSettings w
PATCH/2023-10-12/monitors/*? UpdateMonitor w
POST/2023-10-12/batch-get-job? BatchGetJob r
POST/2023-10-12/batch-get-session-action? BatchGetSessionAction r
POST/2023-10-12/batch-get-session? BatchGetSession r
POST/2023-10-12/batch-get-step? BatchGetStep r
POST/2023-10-12/batch-get-task? BatchGetTask r
POST/2023-10-12/batch-get-worker? BatchGetWorker r
POST/2023-10-12/farms/*/budgets? CreateBudget w
POST/2023-10-12/farms/*/fleets/*/workers/*/batchGetJobEntity? BatchGetJobEntity r
POST/2023-10-12/farms/*/fleets/*/workers? CreateWorker w
POST/2023-10-12/farms/*/fleets? CreateFleet w
POST/2023-10-12/farms/*/limits? CreateLimit w
POST/2023-10-12/farms/*/queues/*/environments? CreateQueueEnvironment w
POST/2023-10-12/farms/*/queues/*/jobs/*/template? CopyJobTemplate w
POST/2023-10-12/farms/*/queues/*/jobs? CreateJob w
POST/2023-10-12/farms/*/queues? CreateQueue w
POST/2023-10-12/farms/*/search/jobs? SearchJobs r
POST/2023-10-12/farms/*/search/steps? SearchSteps r
POST/2023-10-12/farms/*/search/tasks? SearchTasks r
POST/2023-10-12/farms/*/search/workers? SearchWorkers r
POST/2023-10-12/farms/*/sessions-statistics-aggregation? StartSessionsStatisticsAggregation w
POST/2023-10-12/farms/*/storage-profiles? CreateStorageProfile w
POST/2023-10-12/farms? CreateFarm w
POST/2023-10-12/license-endpoints? CreateLicenseEndpoint w
POST/2023-10-12/monitors? CreateMonitor w
POST/2023-10-12/tags/*? TagResource w
PUT/2023-10-12/farms/*/fleets/*/members/*? AssociateMemberToFleet w
PUT/2023-10-12/farms/*/members/*? AssociateMemberToFarm w
PUT/2023-10-12/farms/*/queue-fleet-associations? CreateQueueFleetAssociation w
PUT/2023-10-12/farms/*/queue-limit-associations? CreateQueueLimitAssociation w
PUT/2023-10-12/farms/*/queues/*/jobs/*/members/*? AssociateMemberToJob w
PUT/2023-10-12/farms/*/queues/*/members/*? AssociateMemberToQueue w
PUT/2023-10-12/license-endpoints/*/metered-products/*? PutMeteredProduct w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/graph/datasources/get? BatchGetGraphMemberDatasources r
POST/graph/datasources/list? ListDatasourcePackages r
POST/graph/datasources/update? UpdateDatasourcePackages w
POST/graph/member/monitoringstate? StartMonitoringMember w
POST/graph/members/get? GetMembers r
POST/graph/members/list? ListMembers r
POST/graph/members/removal? DeleteMembers w
POST/graph/members? CreateMembers w
POST/graph/removal? DeleteGraph w
POST/graph? CreateGraph w
POST/graphs/list? ListGraphs r
POST/investigations/getInvestigation? GetInvestigation r
POST/investigations/listIndicators? ListIndicators r
POST/investigations/listInvestigations? ListInvestigations r
POST/investigations/startInvestigation? StartInvestigation w
POST/investigations/updateInvestigationState? UpdateInvestigationState w
POST/invitation/removal? RejectInvitation w
POST/invitations/list? ListInvitations r
POST/membership/datasources/get? BatchGetMembershipDatasources r
POST/membership/removal? DisassociateMembership w
POST/orgs/adminAccountslist? ListOrganizationAdminAccounts r
POST/orgs/describeOrganizationConfiguration? DescribeOrganizationConfiguration r
POST/orgs/disableAdminAccount? DisableOrganizationAdminAccount w
POST/orgs/enableAdminAccount? EnableOrganizationAdminAccount w
POST/orgs/updateOrganizationConfiguration? UpdateOrganizationConfiguration w
POST/tags/*? TagResource w
PUT/invitation? AcceptInvitation w
CreateDevicePool w
CreateInstanceProfile w
CreateNetworkProfile w
CreateProject w
CreateRemoteAccessSession w
CreateTestGridProject w
CreateTestGridUrl w
CreateUpload w
CreateVPCEConfiguration w
DeleteDevicePool w
DeleteInstanceProfile w
DeleteNetworkProfile w
DeleteProject w
DeleteRemoteAccessSession w
DeleteRun w
DeleteTestGridProject w
DeleteUpload w
DeleteVPCEConfiguration w
GetAccountSettings r
GetDevice r
GetDeviceInstance r
GetDevicePool r
GetDevicePoolCompatibility r
GetInstanceProfile r
GetJob r
GetNetworkProfile r
GetOfferingStatus r
GetProject r
GetRemoteAccessSession c
GetRun r
GetSuite r
GetTest r
GetTestGridProject r
GetTestGridSession r
GetUpload c
GetVPCEConfiguration r
InstallToRemoteAccessSession w
ListArtifacts c
ListDeviceInstances r
ListDevicePools r
ListDevices r
ListInstanceProfiles r
ListJobs r
ListNetworkProfiles r
ListOfferingPromotions r
ListOfferingTransactions r
ListOfferings r
ListProjects r
ListRemoteAccessSessions c
ListRuns r
ListSamples c
ListSuites r
ListTagsForResource r
ListTestGridProjects r
ListTestGridSessionActions r
ListTestGridSessionArtifacts r
ListTestGridSessions r
ListTests r
ListUniqueProblems r
ListUploads c
ListVPCEConfigurations r
PurchaseOffering w
RenewOffering w
ScheduleRun w
StopJob w
StopRemoteAccessSession w
StopRun w
TagResource w
UntagResource w
UpdateDeviceInstance w
UpdateDevicePool w
UpdateInstanceProfile w
UpdateNetworkProfile w
UpdateProject w
UpdateTestGridProject w
UpdateUpload w
UpdateVPCEConfiguration w
DELETE/asset/agent-space/*/assets/*/files/+? DeleteAssetFile w
DELETE/asset/agent-space/*/assets/*? DeleteAsset w
DELETE/tags/*? UntagResource w
DELETE/trigger/agent-space/*/triggers/*? DeleteTrigger w
DELETE/v1/agentspaces/*/associations/*? DisassociateService w
DELETE/v1/agentspaces/*/operator? DisableOperatorApp w
DELETE/v1/agentspaces/*? DeleteAgentSpace w
DELETE/v1/private-connections/*? DeletePrivateConnection w
DELETE/v1/services/*? DeregisterService w
GET/agents/agent-space/*/chat/list? ListChats r
GET/asset/agent-space/*/assets/*/content? GetAssetContent r
GET/asset/agent-space/*/assets/*/files/+? GetAssetFile r
GET/asset/agent-space/*/assets/*/files? ListAssetFiles r
GET/asset/agent-space/*/assets/*/versions? ListAssetVersions r
GET/asset/agent-space/*/assets/*? GetAsset r
GET/asset/agent-space/*/assets? ListAssets r
GET/asset/types? ListAssetTypes r
GET/backlog/agent-space/*/recommendations/*? GetRecommendation r
GET/backlog/agent-space/*/tasks/*? GetBacklogTask r
GET/tags/*? ListTagsForResource r
GET/trigger/agent-space/*/triggers/*? GetTrigger r
GET/trigger/agent-space/*/triggers? ListTriggers r
GET/usage/account? GetAccountUsage r
GET/v1/agentspaces/*/associations/*? GetAssociation r
GET/v1/agentspaces/*? GetAgentSpace r
GET/v1/private-connections/*? DescribePrivateConnection r
GET/v1/private-connections? ListPrivateConnections r
GET/v1/services/*? GetService r
GET/v2/agentspaces/*/operator? GetOperatorApp r
PATCH/asset/agent-space/*/assets/*/files/+? UpdateAssetFile w
PATCH/asset/agent-space/*/assets/*? UpdateAsset w
PATCH/backlog/agent-space/*/goals/*? UpdateGoal w
PATCH/backlog/agent-space/*/recommendations/*? UpdateRecommendation w
PATCH/backlog/agent-space/*/tasks/*? UpdateBacklogTask w
PATCH/trigger/agent-space/*/triggers/*? UpdateTrigger w
PATCH/v1/agentspaces/*/associations/*? UpdateAssociation w
PATCH/v1/agentspaces/*/operator/idp? UpdateOperatorAppIdpConfig w
PATCH/v1/agentspaces/*? UpdateAgentSpace w
POST/agents/agent-space/*/approvals/*/update-action? UpdateApprovalAction w
POST/agents/agent-space/*/chat/create? CreateChat w
POST/agents/agent-space/*/chat/sendMessage? SendMessage w
POST/agents/agent-space/*/pendingMessages? ListPendingMessages r
POST/asset/agent-space/*/assets/*/files/+? CreateAssetFile w
POST/asset/agent-space/*/assets? CreateAsset w
POST/backlog/agent-space/*/goals/list? ListGoals r
POST/backlog/agent-space/*/recommendations/list? ListRecommendations r
POST/backlog/agent-space/*/tasks/list? ListBacklogTasks r
POST/backlog/agent-space/*/tasks? CreateBacklogTask w
POST/journal/agent-space/*/executions? ListExecutions r
POST/journal/agent-space/*/journalRecords? ListJournalRecords r
POST/tags/*? TagResource w
POST/trigger/agent-space/*/triggers? CreateTrigger w
POST/v1/agentspaces/*/associations/*/webhooks/list? ListWebhooks r
POST/v1/agentspaces/*/associations/list? ListAssociations r
POST/v1/agentspaces/*/associations/validate? ValidateAwsAssociations w
POST/v1/agentspaces/*/associations? AssociateService w
POST/v1/agentspaces/*/operator? EnableOperatorApp w
POST/v1/agentspaces/list? ListAgentSpaces r
POST/v1/agentspaces? CreateAgentSpace w
POST/v1/private-connections/*/certificate? UpdatePrivateConnectionCertificate w
POST/v1/private-connections? CreatePrivateConnection w
POST/v1/register/*? RegisterService w
POST/v1/services/list? ListServices r
DELETE/channels/*? RemoveNotificationChannel w
DELETE/insights/*? DeleteInsight w
GET/accounts/health/resource-collection/*? DescribeResourceCollectionHealth r
GET/accounts/health? DescribeAccountHealth r
GET/anomalies/*? DescribeAnomaly r
GET/cost-estimation? GetCostEstimation r
GET/insights/*? DescribeInsight r
GET/resource-collections/*? GetResourceCollection r
GET/service-integrations? DescribeServiceIntegration r
POST/accounts/overview? DescribeAccountOverview r
POST/anomalies/insight/*? ListAnomaliesForInsight r
POST/channels? ListNotificationChannels r
POST/event-sources? DescribeEventSourcesConfig r
POST/events? ListEvents r
POST/feedback? DescribeFeedback r
POST/insights/search? SearchInsights r
POST/insights? ListInsights r
POST/list-log-anomalies? ListAnomalousLogGroups r
POST/monitoredResources? ListMonitoredResources r
POST/organization/health/resource-collection? DescribeOrganizationResourceCollectionHealth r
POST/organization/health? DescribeOrganizationHealth r
POST/organization/insights/search? SearchOrganizationInsights r
POST/organization/insights? ListOrganizationInsights r
POST/organization/overview? DescribeOrganizationOverview r
POST/recommendations? ListRecommendations r
PUT/channels? AddNotificationChannel w
PUT/cost-estimation? StartCostEstimation w
PUT/event-sources? UpdateEventSourcesConfig w
PUT/feedback? PutFeedback w
PUT/resource-collections? UpdateResourceCollection w
PUT/service-integrations? UpdateServiceIntegration w
AcceptDirectConnectGatewayAssociationProposal w
AllocateConnectionOnInterconnect w
AllocateHostedConnection w
AllocatePrivateVirtualInterface w
AllocatePublicVirtualInterface w
AllocateTransitVirtualInterface w
AssociateConnectionWithLag w
AssociateConnectionsToResiliencyGroup w
AssociateHostedConnection w
AssociateMacSecKey w
AssociateVirtualInterface w
ConfirmConnection w
ConfirmCustomerAgreement w
ConfirmPrivateVirtualInterface w
ConfirmPublicVirtualInterface w
ConfirmTransitVirtualInterface w
CreateBGPPeer w
CreateConnection w
CreateDirectConnectGateway w
CreateDirectConnectGatewayAssociation w
CreateDirectConnectGatewayAssociationProposal w
CreateInterconnect w
CreateLag w
CreatePrivateVirtualInterface w
CreatePublicVirtualInterface w
CreateResiliencyGroup w
CreateTransitVirtualInterface w
DeleteBGPPeer w
DeleteConnection w
DeleteDirectConnectGateway w
DeleteDirectConnectGatewayAssociation w
DeleteDirectConnectGatewayAssociationProposal w
DeleteInterconnect w
DeleteLag w
DeleteResiliencyGroup w
DeleteVirtualInterface w
DescribeConnectionLoa r
DescribeConnections r
DescribeConnectionsOnInterconnect r
DescribeCustomerMetadata r
DescribeDirectConnectGatewayAssociationProposals r
DescribeDirectConnectGatewayAssociations r
DescribeDirectConnectGatewayAttachments r
DescribeDirectConnectGateways r
DescribeHostedConnections r
DescribeInterconnectLoa r
DescribeInterconnects r
DescribeLags r
DescribeLoa r
DescribeLocations r
DescribeRouterConfiguration c
DescribeTags r
DescribeVirtualGateways r
DescribeVirtualInterfaces c
DisassociateConnectionFromLag w
DisassociateConnectionsFromResiliencyGroup w
DisassociateMacSecKey w
GetResiliencyGroup r
ListResiliencyGroupAssociations r
ListResiliencyGroups r
ListVirtualInterfaceRoutes r
ListVirtualInterfaceTestHistory r
StartBgpFailoverTest w
StopBgpFailoverTest w
TagResource w
UntagResource w
UpdateConnection w
UpdateConnectionsBillingMode w
UpdateDirectConnectGateway w
UpdateDirectConnectGatewayAssociation w
UpdateLag w
UpdateResiliencyGroup w
UpdateVirtualInterfaceAttributes w
AssociateConfigurationItemsToApplication w
BatchDeleteAgents w
BatchDeleteImportData w
CreateApplication w
CreateTags w
DeleteApplications w
DeleteTags w
DescribeAgents r
DescribeBatchDeleteConfigurationTask r
DescribeConfigurations r
DescribeContinuousExports r
DescribeExportConfigurations c
DescribeExportTasks c
DescribeImportTasks r
DescribeTags r
DisassociateConfigurationItemsFromApplication w
ExportConfigurations w
GetDiscoverySummary r
ListConfigurations r
ListServerNeighbors r
StartBatchDeleteConfigurationTask w
StartContinuousExport w
StartDataCollectionByAgentIds w
StartExportTask w
StartImportTask w
StopContinuousExport w
StopDataCollectionByAgentIds w
UpdateApplication w
DELETE/policies/*? DeleteLifecyclePolicy w
DELETE/tags/*? UntagResource w
GET/policies/*? GetLifecyclePolicy r
GET/policies? GetLifecyclePolicies r
GET/tags/*? ListTagsForResource r
PATCH/policies/*? UpdateLifecyclePolicy w
POST/policies? CreateLifecyclePolicy w
POST/tags/*? TagResource w
AddTagsToResource w
ApplyPendingMaintenanceAction w
BatchStartRecommendations w
CancelMetadataModelConversion w
CancelMetadataModelCreation w
CancelReplicationTaskAssessmentRun w
CreateDataMigration w
CreateDataProvider w
CreateEndpoint w
CreateEventSubscription w
CreateFleetAdvisorCollector w
CreateInstanceProfile w
CreateMigrationProject w
CreateReplicationConfig w
CreateReplicationInstance w
CreateReplicationSubnetGroup w
CreateReplicationTask w
DeleteCertificate w
DeleteConnection w
DeleteDataMigration w
DeleteDataProvider w
DeleteEndpoint w
DeleteEventSubscription w
DeleteFleetAdvisorCollector w
DeleteFleetAdvisorDatabases w
DeleteInstanceProfile w
DeleteMigrationProject w
DeleteReplicationConfig w
DeleteReplicationInstance w
DeleteReplicationSubnetGroup w
DeleteReplicationTask w
DeleteReplicationTaskAssessmentRun w
DescribeAccountAttributes r
DescribeApplicableIndividualAssessments r
DescribeCertificates r
DescribeConnections r
DescribeConversionConfiguration r
DescribeDataMigrations r
DescribeDataProviders r
DescribeEndpointSettings r
DescribeEndpointTypes r
DescribeEndpoints r
DescribeEngineVersions r
DescribeEventCategories r
DescribeEventSubscriptions r
DescribeEvents r
DescribeExtensionPackAssociations r
DescribeFleetAdvisorCollectors r
DescribeFleetAdvisorDatabases r
DescribeFleetAdvisorLsaAnalysis r
DescribeFleetAdvisorSchemaObjectSummary r
DescribeFleetAdvisorSchemas r
DescribeInstanceProfiles r
DescribeMetadataModel r
DescribeMetadataModelAssessments r
DescribeMetadataModelChildren r
DescribeMetadataModelConversions r
DescribeMetadataModelCreations r
DescribeMetadataModelExportsAsScript r
DescribeMetadataModelExportsToTarget r
DescribeMetadataModelImports r
DescribeMigrationProjects r
DescribeOrderableReplicationInstances r
DescribePendingMaintenanceActions r
DescribeRecommendationLimitations r
DescribeRecommendations r
DescribeRefreshSchemasStatus r
DescribeReplicationConfigs r
DescribeReplicationInstanceTaskLogs r
DescribeReplicationInstances r
DescribeReplicationSubnetGroups r
DescribeReplicationTableStatistics r
DescribeReplicationTaskAssessmentResults r
DescribeReplicationTaskAssessmentRuns r
DescribeReplicationTaskIndividualAssessments r
DescribeReplicationTasks r
DescribeReplications r
DescribeSchemas r
DescribeTableStatistics r
ExportMetadataModelAssessment w
GetTargetSelectionRules r
ImportCertificate w
ListTagsForResource r
ModifyConversionConfiguration w
ModifyDataMigration w
ModifyDataProvider w
ModifyEndpoint w
ModifyEventSubscription w
ModifyInstanceProfile w
ModifyMigrationProject w
ModifyReplicationConfig w
ModifyReplicationInstance w
ModifyReplicationSubnetGroup w
ModifyReplicationTask w
MoveReplicationTask w
RebootReplicationInstance w
RefreshSchemas w
ReloadReplicationTables w
ReloadTables w
RemoveTagsFromResource w
RunFleetAdvisorLsaAnalysis w
StartDataMigration w
StartExtensionPackAssociation w
StartMetadataModelAssessment w
StartMetadataModelConversion w
StartMetadataModelCreation w
StartMetadataModelExportAsScript w
StartMetadataModelExportToTarget w
StartMetadataModelImport w
StartRecommendations w
StartReplication w
StartReplicationTask w
StartReplicationTaskAssessment w
StartReplicationTaskAssessmentRun w
StopDataMigration w
StopReplication w
StopReplicationTask w
TestConnection w
UpdateSubscriptionsToEventBridge w
AddSourceIdentifierToSubscription w
AddTagsToResource w
ApplyPendingMaintenanceAction w
CopyDBClusterParameterGroup w
CopyDBClusterSnapshot w
CreateDBCluster w
CreateDBClusterParameterGroup w
CreateDBClusterSnapshot w
CreateDBInstance w
CreateDBSubnetGroup w
CreateEventSubscription w
CreateGlobalCluster w
DeleteDBCluster w
DeleteDBClusterParameterGroup w
DeleteDBClusterSnapshot w
DeleteDBInstance w
DeleteDBSubnetGroup w
DeleteEventSubscription w
DeleteGlobalCluster w
DescribeCertificates r
DescribeDBClusterParameterGroups r
DescribeDBClusterParameters r
DescribeDBClusterSnapshotAttributes r
DescribeDBClusterSnapshots r
DescribeDBClusters r
DescribeDBEngineVersions r
DescribeDBInstances r
DescribeDBSubnetGroups r
DescribeEngineDefaultClusterParameters r
DescribeEventCategories r
DescribeEventSubscriptions r
DescribeEvents r
DescribeGlobalClusters r
DescribeOrderableDBInstanceOptions r
DescribePendingMaintenanceActions r
FailoverDBCluster w
FailoverGlobalCluster w
ListTagsForResource r
ModifyDBCluster w
ModifyDBClusterParameterGroup w
ModifyDBClusterSnapshotAttribute w
ModifyDBInstance w
ModifyDBSubnetGroup w
ModifyEventSubscription w
ModifyGlobalCluster w
RebootDBInstance w
RemoveFromGlobalCluster w
RemoveSourceIdentifierFromSubscription w
RemoveTagsFromResource w
ResetDBClusterParameterGroup w
RestoreDBClusterFromSnapshot w
RestoreDBClusterToPointInTime w
StartDBCluster w
StopDBCluster w
SwitchoverGlobalCluster w
DELETE/cluster-snapshot/*? DeleteClusterSnapshot w
DELETE/cluster/*? DeleteCluster w
DELETE/tags/*? UntagResource w
GET/cluster-snapshot/*? GetClusterSnapshot r
GET/cluster-snapshots? ListClusterSnapshots r
GET/cluster/*? GetCluster r
GET/clusters? ListClusters r
GET/pending-action/*? GetPendingMaintenanceAction r
GET/pending-actions? ListPendingMaintenanceActions r
GET/tags/*? ListTagsForResource r
POST/cluster-snapshot/*/copy? CopyClusterSnapshot w
POST/cluster-snapshot/*/restore? RestoreClusterFromSnapshot w
POST/cluster-snapshot? CreateClusterSnapshot w
POST/cluster/*/start? StartCluster w
POST/cluster/*/stop? StopCluster w
POST/cluster? CreateCluster w
POST/pending-action? ApplyPendingMaintenanceAction w
POST/tags/*? TagResource w
PUT/cluster/*? UpdateCluster w
DELETE/tags/*? UntagResource w
GET/ListStagingAccounts? ListStagingAccounts r
GET/tags/*? ListTagsForResource r
POST/AssociateSourceNetworkStack? AssociateSourceNetworkStack w
POST/CancelRecoveryPlanExecution? CancelRecoveryPlanExecution w
POST/CreateExtendedSourceServer? CreateExtendedSourceServer w
POST/CreateLaunchConfigurationTemplate? CreateLaunchConfigurationTemplate w
POST/CreateRecoveryPlan? CreateRecoveryPlan w
POST/CreateRecoveryPlanStep? CreateRecoveryPlanStep w
POST/CreateReplicationConfigurationTemplate? CreateReplicationConfigurationTemplate w
POST/CreateSourceNetwork? CreateSourceNetwork w
POST/DeleteJob? DeleteJob w
POST/DeleteLaunchAction? DeleteLaunchAction w
POST/DeleteLaunchConfigurationTemplate? DeleteLaunchConfigurationTemplate w
POST/DeleteRecoveryInstance? DeleteRecoveryInstance w
POST/DeleteRecoveryPlan? DeleteRecoveryPlan w
POST/DeleteRecoveryPlanExecution? DeleteRecoveryPlanExecution w
POST/DeleteRecoveryPlanStep? DeleteRecoveryPlanStep w
POST/DeleteReplicationConfigurationTemplate? DeleteReplicationConfigurationTemplate w
POST/DeleteSourceNetwork? DeleteSourceNetwork w
POST/DeleteSourceServer? DeleteSourceServer w
POST/DescribeJobLogItems? DescribeJobLogItems r
POST/DescribeJobs? DescribeJobs r
POST/DescribeLaunchConfigurationTemplates? DescribeLaunchConfigurationTemplates r
POST/DescribeRecoveryInstances? DescribeRecoveryInstances r
POST/DescribeRecoverySnapshots? DescribeRecoverySnapshots r
POST/DescribeReplicationConfigurationTemplates? DescribeReplicationConfigurationTemplates r
POST/DescribeSourceNetworks? DescribeSourceNetworks r
POST/DescribeSourceServers? DescribeSourceServers r
POST/DisconnectRecoveryInstance? DisconnectRecoveryInstance w
POST/DisconnectSourceServer? DisconnectSourceServer w
POST/ExportSourceNetworkCfnTemplate? ExportSourceNetworkCfnTemplate w
POST/GetFailbackReplicationConfiguration? GetFailbackReplicationConfiguration r
POST/GetLaunchConfiguration? GetLaunchConfiguration r
POST/GetRecoveryPlan? GetRecoveryPlan r
POST/GetRecoveryPlanExecution? GetRecoveryPlanExecution r
POST/GetRecoveryPlanExecutionStep? GetRecoveryPlanExecutionStep r
POST/GetRecoveryPlanStep? GetRecoveryPlanStep r
POST/GetReplicationConfiguration? GetReplicationConfiguration r
POST/InitializeService? InitializeService w
POST/ListExtensibleSourceServers? ListExtensibleSourceServers r
POST/ListLaunchActions? ListLaunchActions r
POST/ListRecoveryPlanExecutionSteps? ListRecoveryPlanExecutionSteps r
POST/ListRecoveryPlanExecutions? ListRecoveryPlanExecutions r
POST/ListRecoveryPlanSteps? ListRecoveryPlanSteps r
POST/ListRecoveryPlans? ListRecoveryPlans r
POST/PutLaunchAction? PutLaunchAction w
POST/ReorderRecoveryPlanSteps? ReorderRecoveryPlanSteps w
POST/RetryDataReplication? RetryDataReplication w
POST/RetryRecoveryPlanExecutionStep? RetryRecoveryPlanExecutionStep w
POST/ReverseReplication? ReverseReplication w
POST/StartFailbackLaunch? StartFailbackLaunch w
POST/StartRecovery? StartRecovery w
POST/StartRecoveryPlanExecution? StartRecoveryPlanExecution w
POST/StartReplication? StartReplication w
POST/StartSourceNetworkRecovery? StartSourceNetworkRecovery w
POST/StartSourceNetworkReplication? StartSourceNetworkReplication w
POST/StopFailback? StopFailback w
POST/StopReplication? StopReplication w
POST/StopSourceNetworkReplication? StopSourceNetworkReplication w
POST/TerminateRecoveryInstances? TerminateRecoveryInstances w
POST/UpdateFailbackReplicationConfiguration? UpdateFailbackReplicationConfiguration w
POST/UpdateLaunchConfiguration? UpdateLaunchConfiguration w
POST/UpdateLaunchConfigurationTemplate? UpdateLaunchConfigurationTemplate w
POST/UpdateRecoveryPlan? UpdateRecoveryPlan w
POST/UpdateRecoveryPlanExecutionStep? UpdateRecoveryPlanExecutionStep w
POST/UpdateRecoveryPlanStep? UpdateRecoveryPlanStep w
POST/UpdateReplicationConfiguration? UpdateReplicationConfiguration w
POST/UpdateReplicationConfigurationTemplate? UpdateReplicationConfigurationTemplate w
POST/tags/*? TagResource w
AcceptSharedDirectory w
AddIpRoutes w
AddRegion w
AddTagsToResource w
CancelSchemaExtension w
ConnectDirectory w
CreateAlias w
CreateComputer w
CreateConditionalForwarder w
CreateDirectory w
CreateHybridAD w
CreateLogSubscription w
CreateMicrosoftAD w
CreateSnapshot w
CreateTrust w
DeleteADAssessment w
DeleteConditionalForwarder w
DeleteDirectory w
DeleteLogSubscription w
DeleteSnapshot w
DeleteTrust w
DeregisterCertificate w
DeregisterEventTopic w
DescribeADAssessment r
DescribeCAEnrollmentPolicy r
DescribeCertificate r
DescribeClientAuthenticationSettings r
DescribeConditionalForwarders r
DescribeDirectories c
DescribeDirectoryDataAccess r
DescribeDomainControllers r
DescribeEventTopics r
DescribeHybridADUpdate r
DescribeLDAPSSettings r
DescribeRegions r
DescribeSettings r
DescribeSharedDirectories r
DescribeSnapshots r
DescribeTrusts r
DescribeUpdateDirectory r
DisableCAEnrollmentPolicy w
DisableClientAuthentication w
DisableDirectoryDataAccess w
DisableLDAPS w
DisableRadius w
DisableSso w
EnableCAEnrollmentPolicy w
EnableClientAuthentication w
EnableDirectoryDataAccess w
EnableLDAPS w
EnableRadius w
EnableSso w
GetDirectoryLimits r
GetSnapshotLimits r
ListADAssessments r
ListCertificates r
ListIpRoutes r
ListLogSubscriptions r
ListSchemaExtensions r
ListTagsForResource r
RegisterCertificate w
RegisterEventTopic w
RejectSharedDirectory w
RemoveIpRoutes w
RemoveRegion w
RemoveTagsFromResource w
ResetUserPassword w
RestoreFromSnapshot w
ShareDirectory w
StartADAssessment w
StartSchemaExtension w
UnshareDirectory w
UpdateConditionalForwarder w
UpdateDirectorySetup w
UpdateHybridAD w
UpdateNumberOfDomainControllers w
UpdateRadius w
UpdateSettings w
UpdateTrust w
VerifyTrust w
POST/GroupMemberships/AddGroupMember? AddGroupMember w
POST/GroupMemberships/ListGroupMembers? ListGroupMembers r
POST/GroupMemberships/ListGroupsForMember? ListGroupsForMember r
POST/GroupMemberships/RemoveGroupMember? RemoveGroupMember w
POST/Groups/CreateGroup? CreateGroup w
POST/Groups/DeleteGroup? DeleteGroup w
POST/Groups/DescribeGroup? DescribeGroup r
POST/Groups/ListGroups? ListGroups r
POST/Groups/SearchGroups? SearchGroups r
POST/Groups/UpdateGroup? UpdateGroup w
POST/Users/CreateUser? CreateUser w
POST/Users/DeleteUser? DeleteUser w
POST/Users/DescribeUser? DescribeUser r
POST/Users/DisableUser? DisableUser w
POST/Users/ListUsers? ListUsers r
POST/Users/SearchUsers? SearchUsers r
POST/Users/UpdateUser? UpdateUser w
DELETE/cluster/*/policy? DeleteClusterPolicy w
DELETE/cluster/*? DeleteCluster w
DELETE/stream/*/*? DeleteStream w
DELETE/tags/*? UntagResource w
GET/cluster/*/policy? GetClusterPolicy r
GET/cluster/*? GetCluster r
GET/cluster? ListClusters r
GET/clusters/*/vpc-endpoint-service-name? GetVpcEndpointServiceName r
GET/stream/*/*? GetStream r
GET/stream/*? ListStreams r
GET/tags/*? ListTagsForResource r
POST/cluster/*/policy? PutClusterPolicy w
POST/cluster/*? UpdateCluster w
POST/cluster? CreateCluster w
POST/stream/*? CreateStream w
POST/tags/*? TagResource w
BatchExecuteStatement w
BatchGetItem r
BatchWriteItem w
CreateBackup w TableName
CreateGlobalTable w
CreateTable w TableName
DeleteBackup w
DeleteItem w TableName
DeleteResourcePolicy w
DeleteTable w TableName
DescribeBackup r
DescribeContinuousBackups r TableName
DescribeContributorInsights r TableName
DescribeEndpoints r
DescribeExport r
DescribeGlobalTable r
DescribeGlobalTableSettings r
DescribeImport r
DescribeKinesisStreamingDestination r TableName
DescribeLimits r
DescribeTable r TableName
DescribeTableReplicaAutoScaling r TableName
DescribeTimeToLive r TableName
DisableKinesisStreamingDestination w TableName
EnableKinesisStreamingDestination w TableName
ExecuteStatement w
ExecuteTransaction w
ExportTableToPointInTime w
GetItem r TableName
GetResourcePolicy r
ImportTable w
ListBackups r
ListContributorInsights r
ListExports r
ListGlobalTables r
ListImports r
ListTables r
ListTagsOfResource r
PutItem w TableName
PutResourcePolicy w
Query r TableName
RestoreTableFromBackup w
RestoreTableToPointInTime w
Scan r TableName
SearchVectors r TableName
TagResource w
TransactGetItems r
TransactWriteItems w
UntagResource w
UpdateContinuousBackups w TableName
UpdateContributorInsights w TableName
UpdateGlobalTable w
UpdateGlobalTableSettings w
UpdateItem w TableName
UpdateKinesisStreamingDestination w TableName
UpdateTable w TableName
UpdateTableReplicaAutoScaling w TableName
UpdateTimeToLive w TableName
DescribeStream r
GetRecords r
GetShardIterator r
ListStreams r
GET/snapshots/*/blocks/*? GetSnapshotBlock r
GET/snapshots/*/blocks? ListSnapshotBlocks r
GET/snapshots/*/changedblocks? ListChangedBlocks r
POST/snapshots/completion/*? CompleteSnapshot w
POST/snapshots? StartSnapshot w
PUT/snapshots/*/blocks/*? PutSnapshotBlock w
AcceptAddressTransfer w
AcceptCapacityReservationBillingOwnership w
AcceptReservedInstancesExchangeQuote w
AcceptTransitGatewayClientVpnAttachment w
AcceptTransitGatewayMulticastDomainAssociations w
AcceptTransitGatewayPeeringAttachment w
AcceptTransitGatewayVpcAttachment w
AcceptVpcEndpointConnections w
AcceptVpcPeeringConnection w
AdvertiseByoipCidr w
AllocateAddress w
AllocateHosts w
AllocateIpamPoolCidr w
ApplySecurityGroupsToClientVpnTargetNetwork w
AssignIpv6Addresses w
AssignPrivateIpAddresses w
AssignPrivateNatGatewayAddress w
AssociateAddress w
AssociateApplicationStatusCheck w
AssociateCapacityReservationBillingOwner w
AssociateClientVpnTargetNetwork w
AssociateDhcpOptions w
AssociateEnclaveCertificateIamRole w
AssociateIamInstanceProfile w
AssociateInstanceEventWindow w
AssociateIpamByoasn w
AssociateIpamResourceDiscovery w
AssociateNatGatewayAddress w
AssociateRouteServer w
AssociateRouteTable w
AssociateSecurityGroupVpc w
AssociateSubnetCidrBlock w
AssociateTransitGatewayMulticastDomain w
AssociateTransitGatewayPolicyTable w
AssociateTransitGatewayRouteTable w
AssociateTrunkInterface w
AssociateVpcCidrBlock w
AttachClassicLinkVpc w
AttachImageWatermark w
AttachInternetGateway w
AttachNetworkInterface w
AttachVerifiedAccessTrustProvider w
AttachVolume w
AttachVpnGateway w
AuthorizeClientVpnIngress w
AuthorizeSecurityGroupEgress w
AuthorizeSecurityGroupIngress w
BatchModifyIpamRoutingPolicyRegistrations w
BundleInstance w
CancelBundleTask w
CancelCapacityReservation w
CancelCapacityReservationFleets w
CancelConversionTask w
CancelDeclarativePoliciesReport w
CancelExportTask w
CancelImageLaunchPermission w
CancelImportTask w
CancelReservedInstancesListing w
CancelSpotFleetRequests w
CancelSpotInstanceRequests w
ConfirmProductInstance w
CopyFpgaImage w
CopyImage w
CopySnapshot w
CopyVolumes w
CreateApplicationStatusCheck w
CreateCapacityManagerDataExport w
CreateCapacityReservation w
CreateCapacityReservationBySplitting w
CreateCapacityReservationCancellationQuote w
CreateCapacityReservationDateChangeQuote w
CreateCapacityReservationFleet w
CreateCarrierGateway w
CreateClientVpnEndpoint w
CreateClientVpnRoute w
CreateCoipCidr w
CreateCoipPool w
CreateCustomerGateway w
CreateDefaultSubnet w
CreateDefaultVpc w
CreateDelegateMacVolumeOwnershipTask w
CreateDhcpOptions w
CreateEgressOnlyInternetGateway w
CreateFleet w
CreateFlowLogs w
CreateFpgaImage w
CreateImage w
CreateImageUsageReport w
CreateInstanceConnectEndpoint w
CreateInstanceEventWindow w
CreateInstanceExportTask w
CreateInternetGateway w
CreateInterruptibleCapacityReservationAllocation w
CreateIpam w
CreateIpamExternalResourceVerificationToken w
CreateIpamInternetRegistryAssociation w
CreateIpamPolicy w
CreateIpamPool w
CreateIpamPrefixListResolver w
CreateIpamPrefixListResolverTarget w
CreateIpamResourceDiscovery w
CreateIpamRoutingPolicyRegistration w
CreateIpamScope w
CreateKeyPair w
CreateLaunchTemplate w
CreateLaunchTemplateVersion w
CreateLocalGatewayRoute w
CreateLocalGatewayRouteTable w
CreateLocalGatewayRouteTableVirtualInterfaceGroupAssociation w
CreateLocalGatewayRouteTableVpcAssociation w
CreateLocalGatewayVirtualInterface w
CreateLocalGatewayVirtualInterfaceGroup w
CreateMacSystemIntegrityProtectionModificationTask w
CreateManagedPrefixList w
CreateNatGateway w
CreateNetworkAcl w
CreateNetworkAclEntry w
CreateNetworkInsightsAccessScope w
CreateNetworkInsightsPath w
CreateNetworkInterface w
CreateNetworkInterfacePermission w
CreatePlacementGroup w
CreatePublicIpv4Pool w
CreateReplaceRootVolumeTask w
CreateReservedInstancesListing w
CreateRestoreImageTask w
CreateRoute w
CreateRouteServer w
CreateRouteServerEndpoint w
CreateRouteServerPeer w
CreateRouteTable w
CreateSecondaryNetwork w
CreateSecondarySubnet w
CreateSecurityGroup w
CreateSnapshot w
CreateSnapshots w
CreateSpotDatafeedSubscription w
CreateStoreImageTask w
CreateSubnet w
CreateSubnetCidrReservation w
CreateTags w
CreateTrafficMirrorFilter w
CreateTrafficMirrorFilterRule w
CreateTrafficMirrorSession w
CreateTrafficMirrorTarget w
CreateTransitGateway w
CreateTransitGatewayConnect w
CreateTransitGatewayConnectPeer w
CreateTransitGatewayMeteringPolicy w
CreateTransitGatewayMeteringPolicyEntry w
CreateTransitGatewayMulticastDomain w
CreateTransitGatewayPeeringAttachment w
CreateTransitGatewayPolicyTable w
CreateTransitGatewayPolicyTableEntry w
CreateTransitGatewayPrefixListReference w
CreateTransitGatewayRoute w
CreateTransitGatewayRouteTable w
CreateTransitGatewayRouteTableAnnouncement w
CreateTransitGatewayVpcAttachment w
CreateVerifiedAccessEndpoint w
CreateVerifiedAccessGroup w
CreateVerifiedAccessInstance w
CreateVerifiedAccessTrustProvider w
CreateVolume w
CreateVpc w
CreateVpcBlockPublicAccessExclusion w
CreateVpcEncryptionControl w
CreateVpcEndpoint w
CreateVpcEndpointConnectionNotification w
CreateVpcEndpointServiceConfiguration w
CreateVpcPeeringConnection w
CreateVpnConcentrator w
CreateVpnConnection w
CreateVpnConnectionRoute w
CreateVpnGateway w
DeleteApplicationStatusCheck w
DeleteCapacityManagerDataExport w
DeleteCarrierGateway w
DeleteClientVpnEndpoint w
DeleteClientVpnEndpointAuthorizationPolicy w
DeleteClientVpnRoute w
DeleteCoipCidr w
DeleteCoipPool w
DeleteCustomerGateway w
DeleteDhcpOptions w
DeleteEgressOnlyInternetGateway w
DeleteFleets w
DeleteFlowLogs w
DeleteFpgaImage w
DeleteImageUsageReport w
DeleteInstanceConnectEndpoint w
DeleteInstanceEventWindow w
DeleteInternetGateway w
DeleteIpam w
DeleteIpamExternalResourceVerificationToken w
DeleteIpamInternetRegistryAssociation w
DeleteIpamPolicy w
DeleteIpamPool w
DeleteIpamPrefixListResolver w
DeleteIpamPrefixListResolverTarget w
DeleteIpamResourceDiscovery w
DeleteIpamRoutingPolicyRegistration w
DeleteIpamScope w
DeleteKeyPair w
DeleteLaunchTemplate w
DeleteLaunchTemplateVersions w
DeleteLocalGatewayRoute w
DeleteLocalGatewayRouteTable w
DeleteLocalGatewayRouteTableVirtualInterfaceGroupAssociation w
DeleteLocalGatewayRouteTableVpcAssociation w
DeleteLocalGatewayVirtualInterface w
DeleteLocalGatewayVirtualInterfaceGroup w
DeleteManagedPrefixList w
DeleteNatGateway w
DeleteNetworkAcl w
DeleteNetworkAclEntry w
DeleteNetworkInsightsAccessScope w
DeleteNetworkInsightsAccessScopeAnalysis w
DeleteNetworkInsightsAnalysis w
DeleteNetworkInsightsPath w
DeleteNetworkInterface w
DeleteNetworkInterfacePermission w
DeletePlacementGroup w
DeletePublicIpv4Pool w
DeleteQueuedReservedInstances w
DeleteRoute w
DeleteRouteServer w
DeleteRouteServerEndpoint w
DeleteRouteServerPeer w
DeleteRouteTable w
DeleteSecondaryNetwork w
DeleteSecondarySubnet w
DeleteSecurityGroup w
DeleteSnapshot w
DeleteSpotDatafeedSubscription w
DeleteSubnet w
DeleteSubnetCidrReservation w
DeleteTags w
DeleteTrafficMirrorFilter w
DeleteTrafficMirrorFilterRule w
DeleteTrafficMirrorSession w
DeleteTrafficMirrorTarget w
DeleteTransitGateway w
DeleteTransitGatewayClientVpnAttachment w
DeleteTransitGatewayConnect w
DeleteTransitGatewayConnectPeer w
DeleteTransitGatewayMeteringPolicy w
DeleteTransitGatewayMeteringPolicyEntry w
DeleteTransitGatewayMulticastDomain w
DeleteTransitGatewayPeeringAttachment w
DeleteTransitGatewayPolicyTable w
DeleteTransitGatewayPolicyTableEntry w
DeleteTransitGatewayPrefixListReference w
DeleteTransitGatewayRoute w
DeleteTransitGatewayRouteTable w
DeleteTransitGatewayRouteTableAnnouncement w
DeleteTransitGatewayVpcAttachment w
DeleteVerifiedAccessEndpoint w
DeleteVerifiedAccessGroup w
DeleteVerifiedAccessInstance w
DeleteVerifiedAccessTrustProvider w
DeleteVolume w
DeleteVpc w
DeleteVpcBlockPublicAccessExclusion w
DeleteVpcEncryptionControl w
DeleteVpcEndpointConnectionNotifications w
DeleteVpcEndpointServiceConfigurations w
DeleteVpcEndpoints w
DeleteVpcPeeringConnection w
DeleteVpnConcentrator w
DeleteVpnConnection w
DeleteVpnConnectionRoute w
DeleteVpnGateway w
DeprovisionByoipCidr w
DeprovisionIpamByoasn w
DeprovisionIpamPoolCidr w
DeprovisionPublicIpv4PoolCidr w
DeregisterImage w
DeregisterInstanceEventNotificationAttributes w
DeregisterTransitGatewayMulticastGroupMembers w
DeregisterTransitGatewayMulticastGroupSources w
DescribeAccountAttributes r
DescribeAccountVpcEncryptionControl r
DescribeAddressTransfers r
DescribeAddresses r
DescribeAddressesAttribute r
DescribeAggregateIdFormat r
DescribeApplicationStatus r
DescribeApplicationStatusCheckAssociations r
DescribeApplicationStatusChecks r
DescribeAvailabilityZones r
DescribeAwsNetworkPerformanceMetricSubscriptions r
DescribeBundleTasks r
DescribeByoipCidrs r
DescribeCapacityBlockExtensionHistory r
DescribeCapacityBlockExtensionOfferings r
DescribeCapacityBlockOfferings r
DescribeCapacityBlockStatus r
DescribeCapacityBlocks r
DescribeCapacityManagerDataExports r
DescribeCapacityReservationBillingRequests r
DescribeCapacityReservationCancellationQuotes r
DescribeCapacityReservationDateChangeQuotes r
DescribeCapacityReservationFleets r
DescribeCapacityReservationTopology r
DescribeCapacityReservations r
DescribeCarrierGateways r
DescribeClassicLinkInstances r
DescribeClientVpnAuthorizationRules r
DescribeClientVpnConnections r
DescribeClientVpnEndpoints r
DescribeClientVpnRoutes r
DescribeClientVpnTargetNetworks r
DescribeCoipPools r
DescribeConversionTasks c
DescribeCustomerGateways r
DescribeDeclarativePoliciesReports r
DescribeDhcpOptions r
DescribeEgressOnlyInternetGateways r
DescribeElasticGpus r
DescribeExportImageTasks r
DescribeExportTasks r
DescribeFastLaunchImages r
DescribeFastSnapshotRestores r
DescribeFleetHistory r
DescribeFleetInstances r
DescribeFleets r
DescribeFlowLogs r
DescribeFpgaImageAttribute r
DescribeFpgaImages r
DescribeHostReservationOfferings r
DescribeHostReservations r
DescribeHosts r
DescribeIamInstanceProfileAssociations r
DescribeIdFormat r
DescribeIdentityIdFormat r
DescribeImageAttribute r
DescribeImageReferences r
DescribeImageUsageReportEntries r
DescribeImageUsageReports r
DescribeImages r
DescribeImportImageTasks r
DescribeImportSnapshotTasks r
DescribeInstanceAttribute r
DescribeInstanceConnectEndpoints r
DescribeInstanceCreditSpecifications r
DescribeInstanceEventNotificationAttributes r
DescribeInstanceEventWindows r
DescribeInstanceImageMetadata r
DescribeInstanceSqlHaHistoryStates r
DescribeInstanceSqlHaStates r
DescribeInstanceStatus r
DescribeInstanceTopology r
DescribeInstanceTypeOfferings r
DescribeInstanceTypes r
DescribeInstances r
DescribeInternetGateways r
DescribeIpamByoasn r
DescribeIpamExternalResourceVerificationTokens r
DescribeIpamInternetRegistryAssociations r
DescribeIpamPolicies r
DescribeIpamPoolAllocations r
DescribeIpamPools r
DescribeIpamPrefixListResolverTargets r
DescribeIpamPrefixListResolvers r
DescribeIpamResourceDiscoveries r
DescribeIpamResourceDiscoveryAssociations r
DescribeIpamScopes r
DescribeIpams r
DescribeIpv6Pools r
DescribeKeyPairs r
DescribeLaunchTemplateVersions r
DescribeLaunchTemplates r
DescribeLocalGatewayRouteTableVirtualInterfaceGroupAssociations r
DescribeLocalGatewayRouteTableVpcAssociations r
DescribeLocalGatewayRouteTables r
DescribeLocalGatewayVirtualInterfaceGroups r
DescribeLocalGatewayVirtualInterfaces r
DescribeLocalGateways r
DescribeLockedSnapshots r
DescribeMacHosts r
DescribeMacModificationTasks r
DescribeManagedPrefixLists r
DescribeMovingAddresses r
DescribeNatGateways r
DescribeNetworkAcls r
DescribeNetworkInsightsAccessScopeAnalyses r
DescribeNetworkInsightsAccessScopes r
DescribeNetworkInsightsAnalyses r
DescribeNetworkInsightsPaths r
DescribeNetworkInterfaceAttribute r
DescribeNetworkInterfacePermissions r
DescribeNetworkInterfaces r
DescribeOutpostLags r
DescribePlacementGroups r
DescribePrefixLists r
DescribePrincipalIdFormat r
DescribePublicIpv4Pools r
DescribeRegions r
DescribeReplaceRootVolumeTasks r
DescribeReservedInstances r
DescribeReservedInstancesListings r
DescribeReservedInstancesModifications r
DescribeReservedInstancesOfferings r
DescribeRouteServerEndpoints r
DescribeRouteServerPeers r
DescribeRouteServers r
DescribeRouteTables r
DescribeScheduledInstanceAvailability r
DescribeScheduledInstances r
DescribeSecondaryInterfaces r
DescribeSecondaryNetworks r
DescribeSecondarySubnets r
DescribeSecurityGroupReferences r
DescribeSecurityGroupRules r
DescribeSecurityGroupVpcAssociations r
DescribeSecurityGroups r
DescribeServiceLinkVirtualInterfaces r
DescribeSnapshotAttribute r
DescribeSnapshotTierStatus r
DescribeSnapshots r
DescribeSpotDatafeedSubscription r
DescribeSpotFleetInstances r
DescribeSpotFleetRequestHistory r
DescribeSpotFleetRequests r
DescribeSpotInstanceRequests r
DescribeSpotPriceHistory r
DescribeStaleSecurityGroups r
DescribeStoreImageTasks r
DescribeSubnets r
DescribeTags r
DescribeTrafficMirrorFilterRules r
DescribeTrafficMirrorFilters r
DescribeTrafficMirrorSessions r
DescribeTrafficMirrorTargets r
DescribeTransitGatewayAttachments r
DescribeTransitGatewayConnectPeers r
DescribeTransitGatewayConnects r
DescribeTransitGatewayMeteringPolicies r
DescribeTransitGatewayMulticastDomains r
DescribeTransitGatewayPeeringAttachments r
DescribeTransitGatewayPolicyTables r
DescribeTransitGatewayRouteTableAnnouncements r
DescribeTransitGatewayRouteTables r
DescribeTransitGatewayVpcAttachments r
DescribeTransitGateways r
DescribeTrunkInterfaceAssociations r
DescribeVerifiedAccessEndpoints r
DescribeVerifiedAccessGroups r
DescribeVerifiedAccessInstanceLoggingConfigurations r
DescribeVerifiedAccessInstances r
DescribeVerifiedAccessTrustProviders c
DescribeVolumeAttribute r
DescribeVolumeStatus r
DescribeVolumes r
DescribeVolumesModifications r
DescribeVpcAttribute r
DescribeVpcBlockPublicAccessExclusions r
DescribeVpcBlockPublicAccessOptions r
DescribeVpcClassicLink r
DescribeVpcClassicLinkDnsSupport r
DescribeVpcEncryptionControls r
DescribeVpcEndpointAssociations r
DescribeVpcEndpointConnectionNotifications r
DescribeVpcEndpointConnections r
DescribeVpcEndpointServiceConfigurations r
DescribeVpcEndpointServicePermissions r
DescribeVpcEndpointServices r
DescribeVpcEndpoints r
DescribeVpcPeeringConnections r
DescribeVpcs r
DescribeVpnConcentrators r
DescribeVpnConnections c
DescribeVpnGateways r
DetachClassicLinkVpc w
DetachImageWatermark w
DetachInternetGateway w
DetachNetworkInterface w
DetachVerifiedAccessTrustProvider w
DetachVolume w
DetachVpnGateway w
DisableAddressTransfer w
DisableAllowedImagesSettings w
DisableApplicationStatusCheckSuppression w
DisableAwsNetworkPerformanceMetricSubscription w
DisableCapacityManager w
DisableEbsEncryptionByDefault w
DisableFastLaunch w
DisableFastSnapshotRestores w
DisableImage w
DisableImageBlockPublicAccess w
DisableImageDeprecation w
DisableImageDeregistrationProtection w
DisableInstanceSqlHaStandbyDetections w
DisableIpamOrganizationAdminAccount w
DisableIpamPolicy w
DisableRouteServerPropagation w
DisableSerialConsoleAccess w
DisableSnapshotBlockPublicAccess w
DisableTransitGatewayRouteTablePropagation w
DisableVgwRoutePropagation w
DisableVpcClassicLink w
DisableVpcClassicLinkDnsSupport w
DisassociateAddress w
DisassociateApplicationStatusCheck w
DisassociateCapacityReservationBillingOwner w
DisassociateClientVpnTargetNetwork w
DisassociateEnclaveCertificateIamRole w
DisassociateIamInstanceProfile w
DisassociateInstanceEventWindow w
DisassociateIpamByoasn w
DisassociateIpamResourceDiscovery w
DisassociateNatGatewayAddress w
DisassociateRouteServer w
DisassociateRouteTable w
DisassociateSecurityGroupVpc w
DisassociateSubnetCidrBlock w
DisassociateTransitGatewayMulticastDomain w
DisassociateTransitGatewayPolicyTable w
DisassociateTransitGatewayRouteTable w
DisassociateTrunkInterface w
DisassociateVpcCidrBlock w
EnableAddressTransfer w
EnableAllowedImagesSettings w
EnableApplicationStatusCheckSuppression w
EnableAwsNetworkPerformanceMetricSubscription w
EnableCapacityManager w
EnableEbsEncryptionByDefault w
EnableFastLaunch w
EnableFastSnapshotRestores w
EnableImage w
EnableImageBlockPublicAccess w
EnableImageDeprecation w
EnableImageDeregistrationProtection w
EnableInstanceSqlHaStandbyDetections w
EnableIpamInternetRegistryAssociation w
EnableIpamOrganizationAdminAccount w
EnableIpamPolicy w
EnableReachabilityAnalyzerOrganizationSharing w
EnableRouteServerPropagation w
EnableSerialConsoleAccess w
EnableSnapshotBlockPublicAccess w
EnableTransitGatewayRouteTablePropagation w
EnableVgwRoutePropagation w
EnableVolumeIO w
EnableVpcClassicLink w
EnableVpcClassicLinkDnsSupport w
ExportClientVpnClientCertificateRevocationList w
ExportClientVpnClientConfiguration w
ExportImage w
ExportTransitGatewayRoutes w
ExportVerifiedAccessInstanceClientConfiguration w
GetActiveVpnTunnelStatus r
GetAllowedImagesSettings r
GetAssociatedEnclaveCertificateIamRoles r
GetAssociatedIpv6PoolCidrs r
GetAwsNetworkPerformanceData r
GetCapacityManagerAttributes r
GetCapacityManagerMetricData r
GetCapacityManagerMetricDimensions r
GetCapacityManagerMonitoredTagKeys r
GetCapacityReservationUsage r
GetClientVpnEndpointAuthorizationPolicy r
GetCoipPoolUsage r
GetConsoleOutput r
GetConsoleScreenshot r
GetDeclarativePoliciesReportSummary r
GetDefaultCreditSpecification r
GetEbsDefaultKmsKeyId r
GetEbsEncryptionByDefault r
GetEnabledIpamPolicy r
GetFlowLogsIntegrationTemplate w
GetGroupsForCapacityReservation r
GetHostReservationPurchasePreview r
GetImageAncestry r
GetImageBlockPublicAccessState r
GetInstanceMetadataDefaults r
GetInstanceTpmEkPub r
GetInstanceTypesFromInstanceRequirements r
GetInstanceUefiData r
GetIpamAddressHistory r
GetIpamDiscoveredAccounts r
GetIpamDiscoveredPublicAddresses r
GetIpamDiscoveredResourceCidrs r
GetIpamDiscoveredRoutes r
GetIpamInternetRegistryAssociationAsns r
GetIpamInternetRegistryAssociationCidrs r
GetIpamPolicyAllocationRules r
GetIpamPolicyOrganizationTargets r
GetIpamPoolAllocations r
GetIpamPoolCidrs r
GetIpamPrefixListResolverRules r
GetIpamPrefixListResolverVersionEntries r
GetIpamPrefixListResolverVersions r
GetIpamResourceCidrs r
GetIpamRouteOriginAuthorizations r
GetIpamRouteProtectionFindings r
GetIpamRoutingPolicyRegistrationDeltas r
GetIpamRoutingPolicyRegistrations r
GetLaunchTemplateData r
GetManagedPrefixListAssociations r
GetManagedPrefixListEntries r
GetManagedResourceVisibility r
GetNetworkInsightsAccessScopeAnalysisFindings r
GetNetworkInsightsAccessScopeContent r
GetPasswordData c
GetReservedInstancesExchangeQuote r
GetRouteServerAssociations r
GetRouteServerPropagations r
GetRouteServerRoutingDatabase r
GetSecurityGroupsForVpc r
GetSerialConsoleAccessStatus r
GetSnapshotBlockPublicAccessState r
GetSpotPlacementScores r
GetSubnetCidrReservations r
GetTransitGatewayAttachmentPropagations r
GetTransitGatewayMeteringPolicyEntries r
GetTransitGatewayMulticastDomainAssociations r
GetTransitGatewayPolicyTableAssociations r
GetTransitGatewayPolicyTableEntries r
GetTransitGatewayPrefixListReferences r
GetTransitGatewayRouteTableAssociations r
GetTransitGatewayRouteTablePropagations r
GetVerifiedAccessEndpointPolicy r
GetVerifiedAccessEndpointTargets r
GetVerifiedAccessGroupPolicy r
GetVpcResourcesBlockingEncryptionEnforcement r
GetVpnConnectionDeviceSampleConfiguration c
GetVpnConnectionDeviceTypes r
GetVpnTunnelReplacementStatus r
ImportClientVpnClientCertificateRevocationList w
ImportImage w
ImportInstance w
ImportKeyPair w
ImportSnapshot w
ImportVolume w
ListImagesInRecycleBin r
ListSnapshotsInRecycleBin r
ListVolumesInRecycleBin r
LockSnapshot w
ModifyAccountVpcEncryptionControl w
ModifyAddressAttribute w
ModifyApplicationStatusCheck w
ModifyAvailabilityZoneGroup w
ModifyCapacityReservation w
ModifyCapacityReservationFleet w
ModifyClientVpnEndpoint w
ModifyClientVpnEndpointAuthorizationPolicy w
ModifyDefaultCreditSpecification w
ModifyEbsDefaultKmsKeyId w
ModifyFleet w
ModifyFpgaImageAttribute w
ModifyHosts w
ModifyIdFormat w
ModifyIdentityIdFormat w
ModifyImageAttribute w
ModifyInstanceAttribute w
ModifyInstanceCapacityReservationAttributes w
ModifyInstanceConnectEndpoint w
ModifyInstanceCpuOptions w
ModifyInstanceCreditSpecification w
ModifyInstanceEventStartTime w
ModifyInstanceEventWindow w
ModifyInstanceMaintenanceOptions w
ModifyInstanceMetadataDefaults w
ModifyInstanceMetadataOptions w
ModifyInstanceNetworkPerformanceOptions w
ModifyInstancePlacement w
ModifyIpam w
ModifyIpamPolicyAllocationRules w
ModifyIpamPool w
ModifyIpamPoolAllocation w
ModifyIpamPrefixListResolver w
ModifyIpamPrefixListResolverTarget w
ModifyIpamResourceCidr w
ModifyIpamResourceDiscovery w
ModifyIpamRoutingPolicyRegistration w
ModifyIpamScope w
ModifyLaunchTemplate w
ModifyLocalGatewayRoute w
ModifyManagedPrefixList w
ModifyManagedResourceVisibility w
ModifyNetworkInterfaceAttribute w
ModifyPrivateDnsNameOptions w
ModifyPublicIpDnsNameOptions w
ModifyReservedInstances w
ModifyRouteServer w
ModifySecurityGroupRules w
ModifySnapshotAttribute w
ModifySnapshotTier w
ModifySpotFleetRequest w
ModifySubnetAttribute w
ModifyTrafficMirrorFilterNetworkServices w
ModifyTrafficMirrorFilterRule w
ModifyTrafficMirrorSession w
ModifyTransitGateway w
ModifyTransitGatewayMeteringPolicy w
ModifyTransitGatewayPolicyTableEntry w
ModifyTransitGatewayPrefixListReference w
ModifyTransitGatewayVpcAttachment w
ModifyVerifiedAccessEndpoint w
ModifyVerifiedAccessEndpointPolicy w
ModifyVerifiedAccessGroup w
ModifyVerifiedAccessGroupPolicy w
ModifyVerifiedAccessInstance w
ModifyVerifiedAccessInstanceLoggingConfiguration w
ModifyVerifiedAccessTrustProvider w
ModifyVolume w
ModifyVolumeAttribute w
ModifyVpcAttribute w
ModifyVpcBlockPublicAccessExclusion w
ModifyVpcBlockPublicAccessOptions w
ModifyVpcEncryptionControl w
ModifyVpcEndpoint w
ModifyVpcEndpointConnectionNotification w
ModifyVpcEndpointPayerResponsibility w
ModifyVpcEndpointServiceConfiguration w
ModifyVpcEndpointServicePayerResponsibility w
ModifyVpcEndpointServicePermissions w
ModifyVpcPeeringConnectionOptions w
ModifyVpcTenancy w
ModifyVpnConnection w
ModifyVpnConnectionOptions w
ModifyVpnTunnelCertificate w
ModifyVpnTunnelOptions w
MonitorInstances w
MoveAddressToVpc w
MoveByoipCidrToIpam w
MoveCapacityReservationInstances w
ProvisionByoipCidr w
ProvisionIpamByoasn w
ProvisionIpamPoolCidr w
ProvisionPublicIpv4PoolCidr w
PurchaseCapacityBlock w
PurchaseCapacityBlockExtension w
PurchaseHostReservation w
PurchaseReservedInstancesOffering w
PurchaseScheduledInstances w
RebootInstances w
RegisterImage w
RegisterInstanceEventNotificationAttributes w
RegisterTransitGatewayMulticastGroupMembers w
RegisterTransitGatewayMulticastGroupSources w
RejectCapacityReservationBillingOwnership w
RejectTransitGatewayClientVpnAttachment w
RejectTransitGatewayMulticastDomainAssociations w
RejectTransitGatewayPeeringAttachment w
RejectTransitGatewayVpcAttachment w
RejectVpcEndpointConnections w
RejectVpcPeeringConnection w
ReleaseAddress w
ReleaseHosts w
ReleaseIpamPoolAllocation w
ReplaceIamInstanceProfileAssociation w
ReplaceImageCriteriaInAllowedImagesSettings w
ReplaceImageInstanceTypeSpecification w
ReplaceNetworkAclAssociation w
ReplaceNetworkAclEntry w
ReplaceRoute w
ReplaceRouteTableAssociation w
ReplaceTransitGatewayRoute w
ReplaceVpnTunnel w
ReportInstanceStatus w
RequestSpotFleet w
RequestSpotInstances w
ResetAddressAttribute w
ResetEbsDefaultKmsKeyId w
ResetFpgaImageAttribute w
ResetImageAttribute w
ResetInstanceAttribute w
ResetNetworkInterfaceAttribute w
ResetSnapshotAttribute w
RestoreAddressToClassic w
RestoreImageFromRecycleBin w
RestoreManagedPrefixListVersion w
RestoreSnapshotFromRecycleBin w
RestoreSnapshotTier w
RestoreVolumeFromRecycleBin w
RevokeClientVpnIngress w
RevokeSecurityGroupEgress w
RevokeSecurityGroupIngress w
RunInstances w
RunScheduledInstances w
SearchLocalGatewayRoutes r
SearchTransitGatewayMulticastGroups r
SearchTransitGatewayRoutes r
SendDiagnosticInterrupt w
StartDeclarativePoliciesReport w
StartInstances w
StartNetworkInsightsAccessScopeAnalysis w
StartNetworkInsightsAnalysis w
StartVpcEndpointServicePrivateDnsVerification w
StopInstances w
TerminateClientVpnConnections w
TerminateInstances w
UnassignIpv6Addresses w
UnassignPrivateIpAddresses w
UnassignPrivateNatGatewayAddress w
UnlockSnapshot w
UnmonitorInstances w
UpdateCapacityManagerMonitoredTagKeys w
UpdateCapacityManagerOrganizationsAccess w
UpdateInterruptibleCapacityReservationAllocation w
UpdateSecurityGroupRuleDescriptionsEgress w
UpdateSecurityGroupRuleDescriptionsIngress w
ValidateSecurityGroupQuotasForInterface w
WithdrawByoipCidr w
SendSSHPublicKey w
SendSerialConsoleSSHPublicKey w
BatchCheckLayerAvailability r repositoryName
BatchDeleteImage w repositoryName
BatchGetImage r repositoryName
BatchGetRepositoryScanningConfiguration r
CompleteLayerUpload w repositoryName
CreatePullThroughCacheRule w
CreateRepository w repositoryName
CreateRepositoryCreationTemplate w
DeleteLifecyclePolicy w repositoryName
DeletePullThroughCacheRule w
DeleteRegistryPolicy w
DeleteRepository w repositoryName
DeleteRepositoryCreationTemplate w
DeleteRepositoryPolicy w repositoryName
DeleteSigningConfiguration w
DeregisterPullTimeUpdateExclusion w
DescribeImageReplicationStatus r repositoryName
DescribeImageScanFindings r repositoryName
DescribeImageSigningStatus r repositoryName
DescribeImages r repositoryName
DescribePullThroughCacheRules r
DescribeRegistry r
DescribeRepositories r
DescribeRepositoryCreationTemplates r
GetAccountSetting r
GetAuthorizationToken c
GetDownloadUrlForLayer c repositoryName
GetLifecyclePolicy r repositoryName
GetLifecyclePolicyPreview r repositoryName
GetRegistryPolicy r
GetRegistryScanningConfiguration r
GetRepositoryPolicy r repositoryName
GetSigningConfiguration r
InitiateLayerUpload w repositoryName
ListImageReferrers r repositoryName
ListImages r repositoryName
ListPullTimeUpdateExclusions r
ListTagsForResource r
PutAccountSetting w
PutImage w repositoryName
PutImageScanningConfiguration w repositoryName
PutImageTagMutability w repositoryName
PutLifecyclePolicy w repositoryName
PutRegistryPolicy w
PutRegistryScanningConfiguration w
PutReplicationConfiguration w
PutSigningConfiguration w
RegisterPullTimeUpdateExclusion w
SetRepositoryPolicy w repositoryName
StartImageScan w repositoryName
StartLifecyclePolicyPreview w repositoryName
TagResource w
UntagResource w
UpdateImageStorageClass w repositoryName
UpdatePullThroughCacheRule w
UpdateRepositoryCreationTemplate w
UploadLayerPart w repositoryName
ValidatePullThroughCacheRule w
BatchCheckLayerAvailability r
BatchDeleteImage w
CompleteLayerUpload w
CreateRepository w
DeleteRepository w
DeleteRepositoryPolicy w
DescribeImageTags r
DescribeImages r
DescribeRegistries r
DescribeRepositories r
GetAuthorizationToken c
GetRegistryCatalogData r
GetRepositoryCatalogData r
GetRepositoryPolicy r
InitiateLayerUpload w
ListTagsForResource r
PutImage w
PutRegistryCatalogData w
PutRepositoryCatalogData w
SetRepositoryPolicy w
TagResource w
UntagResource w
UploadLayerPart w
ContinueServiceDeployment w
CreateCapacityProvider w
CreateCluster w
CreateDaemon w
CreateExpressGatewayService w
CreateService w
CreateTaskSet w
DeleteAccountSetting w
DeleteAttributes w
DeleteCapacityProvider w
DeleteCluster w
DeleteDaemon w
DeleteDaemonTaskDefinition w
DeleteExpressGatewayService w
DeleteService w
DeleteTaskDefinitions w
DeleteTaskSet w
DeregisterContainerInstance w
DeregisterTaskDefinition w
DescribeCapacityProviders r
DescribeClusters r
DescribeContainerInstances r
DescribeDaemon r
DescribeDaemonDeployments r
DescribeDaemonRevisions r
DescribeDaemonTaskDefinition r
DescribeExpressGatewayService r
DescribeServiceDeployments r
DescribeServiceRevisions r
DescribeServices r
DescribeTaskDefinition r
DescribeTaskSets r
DescribeTasks r
DiscoverPollEndpoint w
ExecuteCommand w
GetTaskProtection r
ListAccountSettings r
ListAttributes r
ListClusters r
ListContainerInstances r
ListDaemonDeployments r
ListDaemonTaskDefinitions r
ListDaemons r
ListServiceDeployments r
ListServices r
ListServicesByNamespace r
ListTagsForResource r
ListTaskDefinitionFamilies r
ListTaskDefinitions r
ListTasks r
PutAccountSetting w
PutAccountSettingDefault w
PutAttributes w
PutClusterCapacityProviders w
RegisterContainerInstance w
RegisterDaemonTaskDefinition w
RegisterTaskDefinition w
RunTask w
StartTask w
StopServiceDeployment w
StopTask w
SubmitAttachmentStateChanges w
SubmitContainerStateChange w
SubmitTaskStateChange w
TagResource w
UntagResource w
UpdateCapacityProvider w
UpdateCluster w
UpdateClusterSettings w
UpdateContainerAgent w
UpdateContainerInstancesState w
UpdateDaemon w
UpdateExpressGatewayService w
UpdateService w
UpdateServicePrimaryTaskSet w
UpdateTaskProtection w
UpdateTaskSet w
DELETE/2015-02-01/access-points/*? DeleteAccessPoint w
DELETE/2015-02-01/file-systems/*/policy? DeleteFileSystemPolicy w
DELETE/2015-02-01/file-systems/*/replication-configuration? DeleteReplicationConfiguration w
DELETE/2015-02-01/file-systems/*? DeleteFileSystem w
DELETE/2015-02-01/mount-targets/*? DeleteMountTarget w
DELETE/2015-02-01/resource-tags/*? UntagResource w
GET/2015-02-01/access-points? DescribeAccessPoints r
GET/2015-02-01/account-preferences? DescribeAccountPreferences r
GET/2015-02-01/file-systems/*/backup-policy? DescribeBackupPolicy r
GET/2015-02-01/file-systems/*/lifecycle-configuration? DescribeLifecycleConfiguration r
GET/2015-02-01/file-systems/*/policy? DescribeFileSystemPolicy r
GET/2015-02-01/file-systems/replication-configurations? DescribeReplicationConfigurations r
GET/2015-02-01/file-systems? DescribeFileSystems r
GET/2015-02-01/mount-targets/*/security-groups? DescribeMountTargetSecurityGroups r
GET/2015-02-01/mount-targets? DescribeMountTargets r
GET/2015-02-01/resource-tags/*? ListTagsForResource r
GET/2015-02-01/tags/*? DescribeTags r
POST/2015-02-01/access-points? CreateAccessPoint w
POST/2015-02-01/create-tags/*? CreateTags w
POST/2015-02-01/delete-tags/*? DeleteTags w
POST/2015-02-01/file-systems/*/replication-configuration? CreateReplicationConfiguration w
POST/2015-02-01/file-systems? CreateFileSystem w
POST/2015-02-01/mount-targets? CreateMountTarget w
POST/2015-02-01/resource-tags/*? TagResource w
PUT/2015-02-01/account-preferences? PutAccountPreferences w
PUT/2015-02-01/file-systems/*/backup-policy? PutBackupPolicy w
PUT/2015-02-01/file-systems/*/lifecycle-configuration? PutLifecycleConfiguration w
PUT/2015-02-01/file-systems/*/policy? PutFileSystemPolicy w
PUT/2015-02-01/file-systems/*/protection? UpdateFileSystemProtection w
PUT/2015-02-01/file-systems/*? UpdateFileSystem w
PUT/2015-02-01/mount-targets/*/security-groups? ModifyMountTargetSecurityGroups w
DELETE/cluster-registrations/*? DeregisterCluster w
DELETE/clusters/*/access-entries/*/access-policies/*? DisassociateAccessPolicy w
DELETE/clusters/*/access-entries/*? DeleteAccessEntry w
DELETE/clusters/*/addons/*? DeleteAddon w
DELETE/clusters/*/capabilities/*? DeleteCapability w
DELETE/clusters/*/certificate-authorities/*? DeleteCertificateAuthority w
DELETE/clusters/*/fargate-profiles/*? DeleteFargateProfile w
DELETE/clusters/*/node-groups/*? DeleteNodegroup w
DELETE/clusters/*/pod-identity-associations/*? DeletePodIdentityAssociation w
DELETE/clusters/*? DeleteCluster w
DELETE/eks-anywhere-subscriptions/*? DeleteEksAnywhereSubscription w
DELETE/tags/*? UntagResource w
GET/access-policies? ListAccessPolicies r
GET/addons/configuration-schemas? DescribeAddonConfiguration r
GET/addons/supported-versions? DescribeAddonVersions r
GET/cluster-versions? DescribeClusterVersions r
GET/clusters/*/access-entries/*/access-policies? ListAssociatedAccessPolicies r
GET/clusters/*/access-entries/*? DescribeAccessEntry r
GET/clusters/*/access-entries? ListAccessEntries r
GET/clusters/*/addons/*? DescribeAddon r
GET/clusters/*/addons? ListAddons r
GET/clusters/*/capabilities/*? DescribeCapability r
GET/clusters/*/capabilities? ListCapabilities r
GET/clusters/*/certificate-authorities/*? DescribeCertificateAuthority r
GET/clusters/*/certificate-authorities? ListCertificateAuthorities r
GET/clusters/*/fargate-profiles/*? DescribeFargateProfile r
GET/clusters/*/fargate-profiles? ListFargateProfiles r
GET/clusters/*/identity-provider-configs? ListIdentityProviderConfigs r
GET/clusters/*/insights-refresh? DescribeInsightsRefresh r
GET/clusters/*/insights/*? DescribeInsight r
GET/clusters/*/node-groups/*? DescribeNodegroup r
GET/clusters/*/node-groups? ListNodegroups r
GET/clusters/*/pod-identity-associations/*? DescribePodIdentityAssociation r
GET/clusters/*/pod-identity-associations? ListPodIdentityAssociations r
GET/clusters/*/updates/*? DescribeUpdate r
GET/clusters/*/updates? ListUpdates r
GET/clusters/*? DescribeCluster r
GET/clusters? ListClusters r
GET/eks-anywhere-subscriptions/*? DescribeEksAnywhereSubscription r
GET/eks-anywhere-subscriptions? ListEksAnywhereSubscriptions r
GET/tags/*? ListTagsForResource r
POST/cluster-registrations? RegisterCluster w
POST/clusters/*/access-entries/*/access-policies? AssociateAccessPolicy w
POST/clusters/*/access-entries/*? UpdateAccessEntry w
POST/clusters/*/access-entries? CreateAccessEntry w
POST/clusters/*/addons/*/update? UpdateAddon w
POST/clusters/*/addons? CreateAddon w
POST/clusters/*/capabilities/*? UpdateCapability w
POST/clusters/*/capabilities? CreateCapability w
POST/clusters/*/certificate-authorities/*/activate? ActivateCertificateAuthority w
POST/clusters/*/certificate-authorities? CreateCertificateAuthority w
POST/clusters/*/encryption-config/associate? AssociateEncryptionConfig w
POST/clusters/*/fargate-profiles? CreateFargateProfile w
POST/clusters/*/identity-provider-configs/associate? AssociateIdentityProviderConfig w
POST/clusters/*/identity-provider-configs/describe? DescribeIdentityProviderConfig r
POST/clusters/*/identity-provider-configs/disassociate? DisassociateIdentityProviderConfig w
POST/clusters/*/insights-refresh? StartInsightsRefresh w
POST/clusters/*/insights? ListInsights r
POST/clusters/*/node-groups/*/update-config? UpdateNodegroupConfig w
POST/clusters/*/node-groups/*/update-version? UpdateNodegroupVersion w
POST/clusters/*/node-groups? CreateNodegroup w
POST/clusters/*/pod-identity-associations/*? UpdatePodIdentityAssociation w
POST/clusters/*/pod-identity-associations? CreatePodIdentityAssociation w
POST/clusters/*/update-config? UpdateClusterConfig w
POST/clusters/*/updates/*/cancel-update? CancelUpdate w
POST/clusters/*/updates? UpdateClusterVersion w
POST/clusters? CreateCluster w
POST/eks-anywhere-subscriptions/*? UpdateEksAnywhereSubscription w
POST/eks-anywhere-subscriptions? CreateEksAnywhereSubscription w
POST/tags/*? TagResource w
POST/clusters/*/assume-role-for-pod-identity? AssumeRoleForPodIdentity c
AddTagsToResource w
AuthorizeCacheSecurityGroupIngress w
BatchApplyUpdateAction w
BatchStopUpdateAction w
CompleteMigration w
CopyServerlessCacheSnapshot w
CopySnapshot w
CreateCacheCluster w
CreateCacheParameterGroup w
CreateCacheSecurityGroup w
CreateCacheSubnetGroup w
CreateGlobalReplicationGroup w
CreateReplicationGroup w
CreateServerlessCache w
CreateServerlessCacheSnapshot w
CreateSnapshot w
CreateUser w
CreateUserGroup w
DecreaseNodeGroupsInGlobalReplicationGroup w
DecreaseReplicaCount w
DeleteCacheCluster w
DeleteCacheParameterGroup w
DeleteCacheSecurityGroup w
DeleteCacheSubnetGroup w
DeleteGlobalReplicationGroup w
DeleteReplicationGroup w
DeleteServerlessCache w
DeleteServerlessCacheSnapshot w
DeleteSnapshot w
DeleteUser w
DeleteUserGroup w
DescribeCacheClusters r
DescribeCacheEngineVersions r
DescribeCacheParameterGroups r
DescribeCacheParameters r
DescribeCacheSecurityGroups r
DescribeCacheSubnetGroups r
DescribeEngineDefaultParameters r
DescribeEvents r
DescribeGlobalReplicationGroups r
DescribeReplicationGroups r
DescribeReservedCacheNodes r
DescribeReservedCacheNodesOfferings r
DescribeServerlessCacheSnapshots r
DescribeServerlessCaches r
DescribeServiceUpdates r
DescribeSnapshots r
DescribeUpdateActions r
DescribeUserGroups r
DescribeUsers r
DisassociateGlobalReplicationGroup w
ExportServerlessCacheSnapshot w
FailoverGlobalReplicationGroup w
IncreaseNodeGroupsInGlobalReplicationGroup w
IncreaseReplicaCount w
ListAllowedNodeTypeModifications r
ListTagsForResource r
ModifyCacheCluster w
ModifyCacheParameterGroup w
ModifyCacheSubnetGroup w
ModifyGlobalReplicationGroup w
ModifyReplicationGroup w
ModifyReplicationGroupShardConfiguration w
ModifyServerlessCache w
ModifyUser w
ModifyUserGroup w
PurchaseReservedCacheNodesOffering w
RebalanceSlotsInGlobalReplicationGroup w
RebootCacheCluster w
RemoveTagsFromResource w
ResetCacheParameterGroup w
RevokeCacheSecurityGroupIngress w
StartMigration w
TestFailover w
TestMigration w
AbortEnvironmentUpdate w
ApplyEnvironmentManagedAction w
AssociateEnvironmentOperationsRole w
CheckDNSAvailability w
ComposeEnvironments w
CreateApplication w
CreateApplicationVersion w
CreateConfigurationTemplate w
CreateEnvironment w
CreatePlatformVersion w
CreateStorageLocation w
DeleteApplication w
DeleteApplicationVersion w
DeleteConfigurationTemplate w
DeleteEnvironmentConfiguration w
DeletePlatformVersion w
DescribeAccountAttributes r
DescribeApplicationVersions r
DescribeApplications r
DescribeConfigurationOptions r
DescribeConfigurationSettings r
DescribeEnvironmentHealth r
DescribeEnvironmentManagedActionHistory r
DescribeEnvironmentManagedActions r
DescribeEnvironmentResources r
DescribeEnvironments r
DescribeEvents r
DescribeInstancesHealth r
DescribePlatformVersion r
DisassociateEnvironmentOperationsRole w
ListAvailableSolutionStacks r
ListPlatformBranches r
ListPlatformVersions r
ListTagsForResource r
RebuildEnvironment w
RequestEnvironmentInfo w
RestartAppServer w
RetrieveEnvironmentInfo c
SwapEnvironmentCNAMEs w
TerminateEnvironment w
UpdateApplication w
UpdateApplicationResourceLifecycle w
UpdateApplicationVersion w
UpdateConfigurationTemplate w
UpdateEnvironment w
UpdateTagsForResource w
ValidateConfigurationSettings w
AddTags w
ApplySecurityGroupsToLoadBalancer w
AttachLoadBalancerToSubnets w
ConfigureHealthCheck w
CreateAppCookieStickinessPolicy w
CreateLBCookieStickinessPolicy w
CreateLoadBalancer w
CreateLoadBalancerListeners w
CreateLoadBalancerPolicy w
DeleteLoadBalancer w
DeleteLoadBalancerListeners w
DeleteLoadBalancerPolicy w
DeregisterInstancesFromLoadBalancer w
DescribeAccountLimits r
DescribeInstanceHealth r
DescribeLoadBalancerAttributes r
DescribeLoadBalancerPolicies r
DescribeLoadBalancerPolicyTypes r
DescribeLoadBalancers r
DescribeTags r
DetachLoadBalancerFromSubnets w
DisableAvailabilityZonesForLoadBalancer w
EnableAvailabilityZonesForLoadBalancer w
ModifyLoadBalancerAttributes w
RegisterInstancesWithLoadBalancer w
RemoveTags w
SetLoadBalancerListenerSSLCertificate w
SetLoadBalancerPoliciesForBackendServer w
SetLoadBalancerPoliciesOfListener w
AddListenerCertificates w
AddTags w
AddTrustStoreRevocations w
CreateListener w
CreateLoadBalancer w
CreateRule w
CreateTargetGroup w
CreateTrustStore w
DeleteListener w
DeleteLoadBalancer w
DeleteRule w
DeleteSharedTrustStoreAssociation w
DeleteTargetGroup w
DeleteTrustStore w
DeregisterTargets w
DescribeAccountLimits r
DescribeCapacityReservation r
DescribeListenerAttributes r
DescribeListenerCertificates r
DescribeListeners r
DescribeLoadBalancerAttributes r
DescribeLoadBalancers r
DescribeRules r
DescribeSSLPolicies r
DescribeTags r
DescribeTargetGroupAttributes r
DescribeTargetGroups r
DescribeTargetHealth r
DescribeTrustStoreAssociations r
DescribeTrustStoreRevocations r
DescribeTrustStores r
GetResourcePolicy r
GetTrustStoreCaCertificatesBundle c
GetTrustStoreRevocationContent c
ModifyCapacityReservation w
ModifyIpPools w
ModifyListener w
ModifyListenerAttributes w
ModifyLoadBalancerAttributes w
ModifyRule w
ModifyTargetGroup w
ModifyTargetGroupAttributes w
ModifyTrustStore w
RegisterTargets w
RemoveListenerCertificates w
RemoveTags w
RemoveTrustStoreRevocations w
SetIpAddressType w
SetRulePriorities w
SetSecurityGroups w
SetSubnets w
DELETE/v1/dictionary/*? DeleteDictionary w
DELETE/v1/feed/*/policy? DeleteFeedPolicy w
DELETE/v1/feed/*? DeleteFeed w
DELETE/v1/tags/*? UntagResource w
GET/v1/dictionaries? ListDictionaries r
GET/v1/dictionary/*/entries/export? ExportDictionaryEntries w
GET/v1/dictionary/*? GetDictionary r
GET/v1/feed/*/policy? GetFeedPolicy r
GET/v1/feed/*? GetFeed r
GET/v1/feeds? ListFeeds r
GET/v1/fixtures/*? GetFixture r
GET/v1/tags/*? ListTagsForResource r
PATCH/v1/dictionary/*? UpdateDictionary w
POST/v1/dictionary? CreateDictionary w
POST/v1/feed/*/associate? AssociateFeed w
POST/v1/feed/*/disassociate? DisassociateFeed w
POST/v1/feed? CreateFeed w
POST/v1/fixtures? SearchFixtures r
POST/v1/tags/*? TagResource w
PUT/v1/feed/*/policy? PutFeedPolicy w
PUT/v1/feed/*? UpdateFeed w
AddInstanceFleet w
AddInstanceGroups w
AddJobFlowSteps w
AddTags w
CancelSteps w
CreatePersistentAppUI w
CreateSecurityConfiguration w
CreateStudio w
CreateStudioSessionMapping w
DeleteSecurityConfiguration w
DeleteStudio w
DeleteStudioSessionMapping w
DescribeCluster r
DescribeJobFlows r
DescribeNotebookExecution r
DescribePersistentAppUI r
DescribeReleaseLabel r
DescribeSecurityConfiguration r
DescribeStep r
DescribeStudio r
GetAutoTerminationPolicy r
GetBlockPublicAccessConfiguration r
GetClusterSessionCredentials c
GetManagedScalingPolicy r
GetOnClusterAppUIPresignedURL c
GetPersistentAppUIPresignedURL c
GetSession r
GetSessionEndpoint c
GetStudioSessionMapping r
ListBootstrapActions r
ListClusters r
ListInstanceFleets r
ListInstanceGroups r
ListInstances r
ListNotebookExecutions r
ListReleaseLabels r
ListSecurityConfigurations r
ListSessions r
ListSteps r
ListStudioSessionMappings r
ListStudios r
ListSupportedInstanceTypes r
ModifyCluster w
ModifyInstanceFleet w
ModifyInstanceGroups w
PutAutoScalingPolicy w
PutAutoTerminationPolicy w
PutBlockPublicAccessConfiguration w
PutManagedScalingPolicy w
RemoveAutoScalingPolicy w
RemoveAutoTerminationPolicy w
RemoveManagedScalingPolicy w
RemoveTags w
RunJobFlow w
SetKeepJobFlowAliveWhenNoSteps w
SetTerminationProtection w
SetUnhealthyNodeReplacement w
SetVisibleToAllUsers w
StartNotebookExecution w
StartSession w
StopNotebookExecution w
TerminateJobFlows w
TerminateSession w
UpdateStudio w
UpdateStudioSessionMapping w
DELETE/jobtemplates/*? DeleteJobTemplate w
DELETE/securityconfigurations/*? DeleteSecurityConfiguration w
DELETE/tags/*? UntagResource w
DELETE/virtualclusters/*/endpoints/*? DeleteManagedEndpoint w
DELETE/virtualclusters/*/jobruns/*? CancelJobRun w
DELETE/virtualclusters/*? DeleteVirtualCluster w
GET/jobtemplates/*? DescribeJobTemplate r
GET/jobtemplates? ListJobTemplates r
GET/securityconfigurations/*? DescribeSecurityConfiguration r
GET/securityconfigurations? ListSecurityConfigurations r
GET/tags/*? ListTagsForResource r
GET/virtualclusters/*/endpoints/*? DescribeManagedEndpoint r
GET/virtualclusters/*/endpoints? ListManagedEndpoints r
GET/virtualclusters/*/jobruns/*? DescribeJobRun r
GET/virtualclusters/*/jobruns? ListJobRuns r
GET/virtualclusters/*? DescribeVirtualCluster r
GET/virtualclusters? ListVirtualClusters r
PATCH/virtualclusters/*? UpdateVirtualCluster w
POST/jobtemplates? CreateJobTemplate w
POST/securityconfigurations? CreateSecurityConfiguration w
POST/tags/*? TagResource w
POST/virtualclusters/*/endpoints/*/credentials? GetManagedEndpointSessionCredentials c
POST/virtualclusters/*/endpoints? CreateManagedEndpoint w
POST/virtualclusters/*/jobruns? StartJobRun w
POST/virtualclusters? CreateVirtualCluster w
DELETE/applications/*/jobruns/*? CancelJobRun w
DELETE/applications/*/sessions/*? TerminateSession w
DELETE/applications/*? DeleteApplication w
DELETE/tags/*? UntagResource w
GET/applications/*/dashboard? GetResourceDashboard c
GET/applications/*/jobruns/*/attempts? ListJobRunAttempts r
GET/applications/*/jobruns/*/dashboard? GetDashboardForJobRun c
GET/applications/*/jobruns/*? GetJobRun r
GET/applications/*/jobruns? ListJobRuns r
GET/applications/*/sessions/*/endpoint? GetSessionEndpoint c
GET/applications/*/sessions/*? GetSession r
GET/applications/*/sessions? ListSessions r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/tags/*? ListTagsForResource r
PATCH/applications/*? UpdateApplication w
POST/applications/*/jobruns? StartJobRun w
POST/applications/*/sessions? StartSession w
POST/applications/*/start? StartApplication w
POST/applications/*/stop? StopApplication w
POST/applications? CreateApplication w
POST/tags/*? TagResource w
DELETE/v1/brand-profiles/*/attributes/*? DeleteBrandProfileAttribute w
DELETE/v1/brand-profiles/+? DeleteBrandProfile w
DELETE/v1/notify-code-configurations/+? DeleteNotifyCodeConfiguration w
DELETE/v1/tags/*? UntagResource w
GET/v1/brand-profiles/*/attributes/*? GetBrandProfileAttribute c
GET/v1/brand-profiles/*/attributes? ListBrandProfileAttributes r
GET/v1/brand-profiles/*/registrations? ListRegistrationsFromBrandProfile r
GET/v1/brand-profiles/+? GetBrandProfile r
GET/v1/brand-profiles? ListBrandProfiles r
GET/v1/jobs/*? GetJob r
GET/v1/jobs? ListJobs r
GET/v1/notify-code-configurations/+? GetNotifyCodeConfiguration r
GET/v1/notify-code-configurations? ListNotifyCodeConfigurations r
GET/v1/tags/*? ListTagsForResource r
POST/v1/brand-profiles/*/attributes? CreateBrandProfileAttributes w
POST/v1/brand-profiles/*/create-registrations? CreateRegistrationsFromBrandProfile w
POST/v1/brand-profiles/*/update-from-registration? UpdateBrandProfileFromRegistration w
POST/v1/brand-profiles/*/update-registrations? UpdateRegistrationsFromBrandProfile w
POST/v1/brand-profiles/create-from-registration? CreateBrandProfileFromRegistration w
POST/v1/brand-profiles? CreateBrandProfile w
POST/v1/notify-code-configurations? CreateNotifyCodeConfiguration w
POST/v1/notify-code-verifications/send? SendNotifyCodeVerification w
POST/v1/notify-code-verifications/validate? ValidateNotifyCodeVerification w
POST/v1/tags/*? TagResource w
PUT/v1/brand-profiles/*/attributes/*? UpdateBrandProfileAttribute w
PUT/v1/brand-profiles/+? UpdateBrandProfile w
PUT/v1/notify-code-configurations/+? UpdateNotifyCodeConfiguration w
DELETE/idmappingworkflows/*? DeleteIdMappingWorkflow w
DELETE/idnamespaces/*? DeleteIdNamespace w
DELETE/matchingworkflows/*/uniqueids? BatchDeleteUniqueId w
DELETE/matchingworkflows/*? DeleteMatchingWorkflow w
DELETE/policies/*/*? DeletePolicyStatement w
DELETE/schemas/*? DeleteSchemaMapping w
DELETE/tags/*? UntagResource w
GET/idmappingworkflows/*/jobs/*? GetIdMappingJob r
GET/idmappingworkflows/*/jobs? ListIdMappingJobs r
GET/idmappingworkflows/*? GetIdMappingWorkflow r
GET/idmappingworkflows? ListIdMappingWorkflows r
GET/idnamespaces/*? GetIdNamespace r
GET/idnamespaces? ListIdNamespaces r
GET/matchingworkflows/*/jobs/*? GetMatchingJob r
GET/matchingworkflows/*/jobs? ListMatchingJobs r
GET/matchingworkflows/*? GetMatchingWorkflow r
GET/matchingworkflows? ListMatchingWorkflows r
GET/policies/*? GetPolicy r
GET/providerservices/*/*? GetProviderService r
GET/providerservices? ListProviderServices r
GET/schemas/*? GetSchemaMapping r
GET/schemas? ListSchemaMappings r
GET/tags/*? ListTagsForResource r
POST/idmappingworkflows/*/jobs? StartIdMappingJob w
POST/idmappingworkflows? CreateIdMappingWorkflow w
POST/idnamespaces? CreateIdNamespace w
POST/matchingworkflows/*/generateMatches? GenerateMatchId w
POST/matchingworkflows/*/jobs? StartMatchingJob w
POST/matchingworkflows/*/matches? GetMatchId r
POST/matchingworkflows? CreateMatchingWorkflow w
POST/policies/*/*? AddPolicyStatement w
POST/schemas? CreateSchemaMapping w
POST/tags/*? TagResource w
PUT/idmappingworkflows/*? UpdateIdMappingWorkflow w
PUT/idnamespaces/*? UpdateIdNamespace w
PUT/matchingworkflows/*? UpdateMatchingWorkflow w
PUT/policies/*? PutPolicy w
PUT/schemas/*? UpdateSchemaMapping w
DELETE/2015-01-01/es/ccs/inboundConnection/*? DeleteInboundCrossClusterSearchConnection w
DELETE/2015-01-01/es/ccs/outboundConnection/*? DeleteOutboundCrossClusterSearchConnection w
DELETE/2015-01-01/es/domain/*? DeleteElasticsearchDomain w
DELETE/2015-01-01/es/role? DeleteElasticsearchServiceRole w
DELETE/2015-01-01/es/vpcEndpoints/*? DeleteVpcEndpoint w
DELETE/2015-01-01/packages/*? DeletePackage w
GET/2015-01-01/domain/*/packages? ListPackagesForDomain r
GET/2015-01-01/domain? ListDomainNames r
GET/2015-01-01/es/compatibleVersions? GetCompatibleElasticsearchVersions r
GET/2015-01-01/es/domain/*/autoTunes? DescribeDomainAutoTunes r
GET/2015-01-01/es/domain/*/config? DescribeElasticsearchDomainConfig r
GET/2015-01-01/es/domain/*/listVpcEndpointAccess? ListVpcEndpointAccess r
GET/2015-01-01/es/domain/*/progress? DescribeDomainChangeProgress r
GET/2015-01-01/es/domain/*/vpcEndpoints? ListVpcEndpointsForDomain r
GET/2015-01-01/es/domain/*? DescribeElasticsearchDomain r
GET/2015-01-01/es/instanceTypeLimits/*/*? DescribeElasticsearchInstanceTypeLimits r
GET/2015-01-01/es/instanceTypes/*? ListElasticsearchInstanceTypes r
GET/2015-01-01/es/reservedInstanceOfferings? DescribeReservedElasticsearchInstanceOfferings r
GET/2015-01-01/es/reservedInstances? DescribeReservedElasticsearchInstances r
GET/2015-01-01/es/upgradeDomain/*/history? GetUpgradeHistory r
GET/2015-01-01/es/upgradeDomain/*/status? GetUpgradeStatus r
GET/2015-01-01/es/versions? ListElasticsearchVersions r
GET/2015-01-01/es/vpcEndpoints? ListVpcEndpoints r
GET/2015-01-01/packages/*/domains? ListDomainsForPackage r
GET/2015-01-01/packages/*/history? GetPackageVersionHistory r
GET/2015-01-01/tags? ListTags r
POST/2015-01-01/es/ccs/inboundConnection/search? DescribeInboundCrossClusterSearchConnections r
POST/2015-01-01/es/ccs/outboundConnection/search? DescribeOutboundCrossClusterSearchConnections r
POST/2015-01-01/es/ccs/outboundConnection? CreateOutboundCrossClusterSearchConnection w
POST/2015-01-01/es/domain-info? DescribeElasticsearchDomains r
POST/2015-01-01/es/domain/*/authorizeVpcEndpointAccess? AuthorizeVpcEndpointAccess w
POST/2015-01-01/es/domain/*/config/cancel? CancelDomainConfigChange w
POST/2015-01-01/es/domain/*/config? UpdateElasticsearchDomainConfig w
POST/2015-01-01/es/domain/*/revokeVpcEndpointAccess? RevokeVpcEndpointAccess w
POST/2015-01-01/es/domain? CreateElasticsearchDomain w
POST/2015-01-01/es/purchaseReservedInstanceOffering? PurchaseReservedElasticsearchInstanceOffering w
POST/2015-01-01/es/serviceSoftwareUpdate/cancel? CancelElasticsearchServiceSoftwareUpdate w
POST/2015-01-01/es/serviceSoftwareUpdate/start? StartElasticsearchServiceSoftwareUpdate w
POST/2015-01-01/es/upgradeDomain? UpgradeElasticsearchDomain w
POST/2015-01-01/es/vpcEndpoints/describe? DescribeVpcEndpoints r
POST/2015-01-01/es/vpcEndpoints/update? UpdateVpcEndpoint w
POST/2015-01-01/es/vpcEndpoints? CreateVpcEndpoint w
POST/2015-01-01/packages/associate/*/*? AssociatePackage w
POST/2015-01-01/packages/describe? DescribePackages r
POST/2015-01-01/packages/dissociate/*/*? DissociatePackage w
POST/2015-01-01/packages/update? UpdatePackage w
POST/2015-01-01/packages? CreatePackage w
POST/2015-01-01/tags-removal? RemoveTags w
POST/2015-01-01/tags? AddTags w
PUT/2015-01-01/es/ccs/inboundConnection/*/accept? AcceptInboundCrossClusterSearchConnection w
PUT/2015-01-01/es/ccs/inboundConnection/*/reject? RejectInboundCrossClusterSearchConnection w
CreateEventBus w
CreateEventSource w
CreateSubscriber w
DeleteEventBus w
DeleteEventSource w
DeleteResourcePolicy w
DeleteSubscriber w
DescribeEventBus r
DescribeEventSource r
DescribeSubscriber r
GetResourcePolicy r
ListEventBuses r
ListEventSources r
ListResourcePolicies r
ListSubscribers r
ListTagsForResource r
PutEvents w
PutRawEvents w
PutResourcePolicy w
RevokeResource w
TagResource w
UntagResource w
UpdateEventBus w
UpdateEventSource w
UpdateSubscriber w
ActivateEventSource w
CancelReplay w
CreateApiDestination w
CreateArchive w
CreateConnection w
CreateEndpoint w
CreateEventBus w
CreatePartnerEventSource w
DeactivateEventSource w
DeauthorizeConnection w
DeleteApiDestination w
DeleteArchive w
DeleteConnection w
DeleteEndpoint w
DeleteEventBus w
DeletePartnerEventSource w
DeleteRule w
DescribeApiDestination r
DescribeArchive r
DescribeConnection r
DescribeEndpoint r
DescribeEventBus r
DescribeEventSource r
DescribePartnerEventSource r
DescribeReplay r
DescribeRule r
DisableRule w
EnableRule w
ListApiDestinations r
ListArchives r
ListConnections r
ListEndpoints r
ListEventBuses r
ListEventSources r
ListPartnerEventSourceAccounts r
ListPartnerEventSources r
ListReplays r
ListRuleNamesByTarget r
ListRules r
ListTagsForResource r
ListTargetsByRule r
PutEvents w
PutPartnerEvents w
PutPermission w
PutRule w
PutTargets w
RemovePermission w
RemoveTargets w
StartReplay w
TagResource w
TestEventPattern r
UntagResource w
UpdateApiDestination w
UpdateArchive w
UpdateConnection w
UpdateEndpoint w
UpdateEventBus w
AssociateEipToVlan w
CreateEntitlement w
CreateEnvironment w
CreateEnvironmentConnector w
CreateEnvironmentHost w
DeleteEntitlement w
DeleteEnvironment w
DeleteEnvironmentConnector w
DeleteEnvironmentHost w
DisassociateEipFromVlan w
GetAccountSettings r
GetDepotUrl c
GetEnvironment c
GetVersions r
ListEnvironmentConnectors r
ListEnvironmentHosts r
ListEnvironmentVlans r
ListEnvironments r
ListTagsForResource r
ListVmEntitlements r
PutAccountSettings w
TagResource w
UntagResource w
UpdateEnvironmentConnector w
DELETE/environment/*? DeleteEnvironment w
DELETE/kx/environments/*/clusters/*/nodes/*? DeleteKxClusterNode w
DELETE/kx/environments/*/clusters/*? DeleteKxCluster w
DELETE/kx/environments/*/databases/*/dataviews/*? DeleteKxDataview w
DELETE/kx/environments/*/databases/*? DeleteKxDatabase w
DELETE/kx/environments/*/kxvolumes/*? DeleteKxVolume w
DELETE/kx/environments/*/scalingGroups/*? DeleteKxScalingGroup w
DELETE/kx/environments/*/users/*? DeleteKxUser w
DELETE/kx/environments/*? DeleteKxEnvironment w
DELETE/tags/*? UntagResource w
GET/environment/*? GetEnvironment r
GET/environment? ListEnvironments r
GET/kx/environments/*/clusters/*/nodes? ListKxClusterNodes r
GET/kx/environments/*/clusters/*? GetKxCluster r
GET/kx/environments/*/clusters? ListKxClusters r
GET/kx/environments/*/connectionString? GetKxConnectionString c
GET/kx/environments/*/databases/*/changesets/*? GetKxChangeset r
GET/kx/environments/*/databases/*/changesets? ListKxChangesets r
GET/kx/environments/*/databases/*/dataviews/*? GetKxDataview r
GET/kx/environments/*/databases/*/dataviews? ListKxDataviews r
GET/kx/environments/*/databases/*? GetKxDatabase r
GET/kx/environments/*/databases? ListKxDatabases r
GET/kx/environments/*/kxvolumes/*? GetKxVolume r
GET/kx/environments/*/kxvolumes? ListKxVolumes r
GET/kx/environments/*/scalingGroups/*? GetKxScalingGroup r
GET/kx/environments/*/scalingGroups? ListKxScalingGroups r
GET/kx/environments/*/users/*? GetKxUser r
GET/kx/environments/*/users? ListKxUsers r
GET/kx/environments/*? GetKxEnvironment r
GET/kx/environments? ListKxEnvironments r
GET/tags/*? ListTagsForResource r
PATCH/kx/environments/*/kxvolumes/*? UpdateKxVolume w
POST/environment? CreateEnvironment w
POST/kx/environments/*/clusters? CreateKxCluster w
POST/kx/environments/*/databases/*/changesets? CreateKxChangeset w
POST/kx/environments/*/databases/*/dataviews? CreateKxDataview w
POST/kx/environments/*/databases? CreateKxDatabase w
POST/kx/environments/*/kxvolumes? CreateKxVolume w
POST/kx/environments/*/scalingGroups? CreateKxScalingGroup w
POST/kx/environments/*/users? CreateKxUser w
POST/kx/environments? CreateKxEnvironment w
POST/tags/*? TagResource w
PUT/environment/*? UpdateEnvironment w
PUT/kx/environments/*/clusters/*/configuration/code? UpdateKxClusterCodeConfiguration w
PUT/kx/environments/*/clusters/*/configuration/databases? UpdateKxClusterDatabases w
PUT/kx/environments/*/databases/*/dataviews/*? UpdateKxDataview w
PUT/kx/environments/*/databases/*? UpdateKxDatabase w
PUT/kx/environments/*/network? UpdateKxEnvironmentNetwork w
PUT/kx/environments/*/users/*? UpdateKxUser w
PUT/kx/environments/*? UpdateKxEnvironment w
DELETE/datasetsv2/*? DeleteDataset w
DELETE/permission-group/*/users/*? DisassociateUserFromPermissionGroup w
DELETE/permission-group/*? DeletePermissionGroup w
GET/credentials/programmatic? GetProgrammaticAccessCredentials c
GET/datasets/*/changesetsv2/*? GetChangeset r
GET/datasets/*/changesetsv2? ListChangesets r
GET/datasets/*/dataviewsv2/*? GetDataView r
GET/datasets/*/dataviewsv2? ListDataViews r
GET/datasetsv2/*? GetDataset r
GET/datasetsv2? ListDatasets r
GET/permission-group/*/users? ListUsersByPermissionGroup r
GET/permission-group/*? GetPermissionGroup r
GET/permission-group? ListPermissionGroups r
GET/user/*/permission-groups? ListPermissionGroupsByUser r
GET/user/*? GetUser r
GET/user? ListUsers r
POST/datasets/*/changesetsv2? CreateChangeset w
POST/datasets/*/dataviewsv2/*/external-access-details? GetExternalDataViewAccessDetails c
POST/datasets/*/dataviewsv2? CreateDataView w
POST/datasetsv2? CreateDataset w
POST/permission-group/*/users/*? AssociateUserToPermissionGroup w
POST/permission-group? CreatePermissionGroup w
POST/user/*/disable? DisableUser w
POST/user/*/enable? EnableUser w
POST/user/*/password? ResetUserPassword w
POST/user? CreateUser w
POST/workingLocationV1? GetWorkingLocation r
PUT/datasets/*/changesetsv2/*? UpdateChangeset w
PUT/datasetsv2/*? UpdateDataset w
PUT/permission-group/*? UpdatePermissionGroup w
PUT/user/*? UpdateUser w
CreateDeliveryStream w
DeleteDeliveryStream w
DescribeDeliveryStream c
ListDeliveryStreams r
ListTagsForDeliveryStream r
PutRecord w
PutRecordBatch w
StartDeliveryStreamEncryption w
StopDeliveryStreamEncryption w
TagDeliveryStream w
UntagDeliveryStream w
UpdateDestination w
DELETE/experimentTemplates/*/targetAccountConfigurations/*? DeleteTargetAccountConfiguration w
DELETE/experimentTemplates/*? DeleteExperimentTemplate w
DELETE/experiments/*? StopExperiment w
DELETE/tags/*? UntagResource w
GET/actions/*? GetAction r
GET/actions? ListActions r
GET/experimentTemplates/*/targetAccountConfigurations/*? GetTargetAccountConfiguration r
GET/experimentTemplates/*/targetAccountConfigurations? ListTargetAccountConfigurations r
GET/experimentTemplates/*? GetExperimentTemplate r
GET/experimentTemplates? ListExperimentTemplates r
GET/experiments/*/resolvedTargets? ListExperimentResolvedTargets r
GET/experiments/*/targetAccountConfigurations/*? GetExperimentTargetAccountConfiguration r
GET/experiments/*/targetAccountConfigurations? ListExperimentTargetAccountConfigurations r
GET/experiments/*? GetExperiment r
GET/experiments? ListExperiments r
GET/safetyLevers/*? GetSafetyLever r
GET/tags/*? ListTagsForResource r
GET/targetResourceTypes/*? GetTargetResourceType r
GET/targetResourceTypes? ListTargetResourceTypes r
PATCH/experimentTemplates/*/targetAccountConfigurations/*? UpdateTargetAccountConfiguration w
PATCH/experimentTemplates/*? UpdateExperimentTemplate w
PATCH/safetyLevers/*/state? UpdateSafetyLeverState w
POST/experimentTemplates/*/targetAccountConfigurations/*? CreateTargetAccountConfiguration w
POST/experimentTemplates? CreateExperimentTemplate w
POST/experiments? StartExperiment w
POST/tags/*? TagResource w
AssociateAdminAccount w
AssociateThirdPartyFirewall w
BatchAssociateResource w
BatchDisassociateResource w
DeleteAppsList w
DeleteNotificationChannel w
DeletePolicy w
DeleteProtocolsList w
DeleteResourceSet w
DisassociateAdminAccount w
DisassociateThirdPartyFirewall w
GetAdminAccount r
GetAdminScope r
GetAppsList r
GetComplianceDetail r
GetNotificationChannel r
GetPolicy r
GetProtectionStatus r
GetProtocolsList r
GetResourceSet r
GetThirdPartyFirewallAssociationStatus r
GetViolationDetails r
ListAdminAccountsForOrganization r
ListAdminsManagingAccount r
ListAppsLists r
ListComplianceStatus r
ListDiscoveredResources r
ListMemberAccounts r
ListPolicies r
ListProtocolsLists r
ListResourceSetResources r
ListResourceSets r
ListTagsForResource r
ListThirdPartyFirewallFirewallPolicies r
PutAdminAccount w
PutAppsList w
PutNotificationChannel w
PutPolicy w
PutProtocolsList w
PutResourceSet w
TagResource w
UntagResource w
CreateAutoPredictor w
CreateDataset w
CreateDatasetGroup w
CreateDatasetImportJob w
CreateExplainability w
CreateExplainabilityExport w
CreateForecast w
CreateForecastExportJob w
CreateMonitor w
CreatePredictor w
CreatePredictorBacktestExportJob w
CreateWhatIfAnalysis w
CreateWhatIfForecast w
CreateWhatIfForecastExport w
DeleteDataset w
DeleteDatasetGroup w
DeleteDatasetImportJob w
DeleteExplainability w
DeleteExplainabilityExport w
DeleteForecast w
DeleteForecastExportJob w
DeleteMonitor w
DeletePredictor w
DeletePredictorBacktestExportJob w
DeleteResourceTree w
DeleteWhatIfAnalysis w
DeleteWhatIfForecast w
DeleteWhatIfForecastExport w
DescribeAutoPredictor r
DescribeDataset r
DescribeDatasetGroup r
DescribeDatasetImportJob r
DescribeExplainability r
DescribeExplainabilityExport r
DescribeForecast r
DescribeForecastExportJob r
DescribeMonitor r
DescribePredictor r
DescribePredictorBacktestExportJob r
DescribeWhatIfAnalysis r
DescribeWhatIfForecast r
DescribeWhatIfForecastExport r
GetAccuracyMetrics r
ListDatasetGroups r
ListDatasetImportJobs r
ListDatasets r
ListExplainabilities r
ListExplainabilityExports r
ListForecastExportJobs r
ListForecasts r
ListMonitorEvaluations r
ListMonitors r
ListPredictorBacktestExportJobs r
ListPredictors r
ListTagsForResource r
ListWhatIfAnalyses r
ListWhatIfForecastExports r
ListWhatIfForecasts r
ResumeResource w
StopResource w
TagResource w
UntagResource w
UpdateDatasetGroup w
QueryForecast r
QueryWhatIfForecast r
BatchCreateVariable w
BatchGetVariable r
CancelBatchImportJob w
CancelBatchPredictionJob w
CreateBatchImportJob w
CreateBatchPredictionJob w
CreateDetectorVersion w
CreateList w
CreateModel w
CreateModelVersion w
CreateRule w
CreateVariable w
DeleteBatchImportJob w
DeleteBatchPredictionJob w
DeleteDetector w
DeleteDetectorVersion w
DeleteEntityType w
DeleteEvent w
DeleteEventType w
DeleteEventsByEventType w
DeleteExternalModel w
DeleteLabel w
DeleteList w
DeleteModel w
DeleteModelVersion w
DeleteOutcome w
DeleteRule w
DeleteVariable w
DescribeDetector r
DescribeModelVersions r
GetBatchImportJobs r
GetBatchPredictionJobs r
GetDeleteEventsByEventTypeStatus r
GetDetectorVersion r
GetDetectors r
GetEntityTypes r
GetEvent r
GetEventPrediction w
GetEventPredictionMetadata r
GetEventTypes r
GetExternalModels r
GetKMSEncryptionKey r
GetLabels r
GetListElements r
GetListsMetadata r
GetModelVersion r
GetModels r
GetOutcomes r
GetRules r
GetVariables r
ListEventPredictions r
ListTagsForResource r
PutDetector w
PutEntityType w
PutEventType w
PutExternalModel w
PutKMSEncryptionKey w
PutLabel w
PutOutcome w
SendEvent w
TagResource w
UntagResource w
UpdateDetectorVersion w
UpdateDetectorVersionMetadata w
UpdateDetectorVersionStatus w
UpdateEventLabel w
UpdateList w
UpdateModel w
UpdateModelVersion w
UpdateModelVersionStatus w
UpdateRuleMetadata w
UpdateRuleVersion w
UpdateVariable w
GetAccountActivity r
GetAccountPlanState r
GetFreeTierUsage r
ListAccountActivities r
UpgradeAccountPlan w
AssociateFileSystemAliases w
CancelDataRepositoryTask w
CopyBackup w
CopySnapshotAndUpdateVolume w
CreateAndAttachS3AccessPoint w
CreateBackup w
CreateDataRepositoryAssociation w
CreateDataRepositoryTask w
CreateFileCache w
CreateFileSystem w
CreateFileSystemFromBackup w
CreateSnapshot w
CreateStorageVirtualMachine w
CreateVolume w
CreateVolumeFromBackup w
DeleteBackup w
DeleteDataRepositoryAssociation w
DeleteFileCache w
DeleteFileSystem w
DeleteSnapshot w
DeleteStorageVirtualMachine w
DeleteVolume w
DescribeBackups r
DescribeDataRepositoryAssociations r
DescribeDataRepositoryTasks r
DescribeFileCaches r
DescribeFileSystemAliases r
DescribeFileSystems r
DescribeS3AccessPointAttachments r
DescribeSharedVpcConfiguration r
DescribeSnapshots r
DescribeStorageVirtualMachines r
DescribeVolumes r
DetachAndDeleteS3AccessPoint w
DisassociateFileSystemAliases w
ListTagsForResource r
ReleaseFileSystemNfsV3Locks w
RestoreVolumeFromSnapshot w
StartMisconfiguredStateRecovery w
TagResource w
UntagResource w
UpdateDataRepositoryAssociation w
UpdateFileCache w
UpdateFileSystem w
UpdateSharedVpcConfiguration w
UpdateSnapshot w
UpdateStorageVirtualMachine w
UpdateVolume w
AcceptMatch w
ClaimGameServer w
CreateAlias w
CreateBuild w
CreateContainerFleet w
CreateContainerGroupDefinition w
CreateFleet w
CreateFleetLocations w
CreateGameServerGroup w
CreateGameSession w
CreateGameSessionQueue w
CreateLocation w
CreateMatchmakingConfiguration w
CreateMatchmakingRuleSet w
CreatePlayerSession w
CreatePlayerSessions w
CreateScript w
CreateVpcPeeringAuthorization w
CreateVpcPeeringConnection w
DeleteAlias w
DeleteBuild w
DeleteContainerFleet w
DeleteContainerGroupDefinition w
DeleteFleet w
DeleteFleetLocations w
DeleteGameServerGroup w
DeleteGameSessionQueue w
DeleteLocation w
DeleteMatchmakingConfiguration w
DeleteMatchmakingRuleSet w
DeleteScalingPolicy w
DeleteScript w
DeleteVpcPeeringAuthorization w
DeleteVpcPeeringConnection w
DeregisterCompute w
DeregisterGameServer w
DescribeAlias r
DescribeBuild r
DescribeCompute r
DescribeContainerFleet r
DescribeContainerGroupDefinition r
DescribeContainerGroupPortMappings r
DescribeEC2InstanceLimits r
DescribeFleetAttributes r
DescribeFleetCapacity r
DescribeFleetDeployment r
DescribeFleetEvents c
DescribeFleetLocationAttributes r
DescribeFleetLocationCapacity r
DescribeFleetLocationUtilization r
DescribeFleetPortSettings r
DescribeFleetUtilization r
DescribeGameServer r
DescribeGameServerGroup r
DescribeGameServerInstances r
DescribeGameSessionDetails r
DescribeGameSessionPlacement r
DescribeGameSessionQueues r
DescribeGameSessions r
DescribeInstances r
DescribeMatchmaking r
DescribeMatchmakingConfigurations r
DescribeMatchmakingRuleSets r
DescribePlayerSessions r
DescribeRuntimeConfiguration r
DescribeScalingPolicies r
DescribeScript r
DescribeVpcPeeringAuthorizations r
DescribeVpcPeeringConnections r
GetComputeAccess c
GetComputeAuthToken c
GetGameSessionLogUrl c
GetInstanceAccess c
GetPlayerConnectionDetails c
ListAliases r
ListBuilds r
ListCompute r
ListContainerFleets r
ListContainerGroupDefinitionVersions r
ListContainerGroupDefinitions r
ListFleetDeployments r
ListFleets r
ListGameServerGroups r
ListGameServers r
ListLocations r
ListScripts r
ListTagsForResource r
PutScalingPolicy w
RegisterCompute w
RegisterGameServer w
RequestUploadCredentials w
ResolveAlias w
ResumeGameServerGroup w
SearchGameSessions r
StartFleetActions w
StartGameSessionPlacement w
StartMatchBackfill w
StartMatchmaking w
StopFleetActions w
StopGameSessionPlacement w
StopMatchmaking w
SuspendGameServerGroup w
TagResource w
TerminateGameSession w
UntagResource w
UpdateAlias w
UpdateBuild w
UpdateContainerFleet w
UpdateContainerGroupDefinition w
UpdateFleetAttributes w
UpdateFleetCapacity w
UpdateFleetPortSettings w
UpdateGameServer w
UpdateGameServerGroup w
UpdateGameSession w
UpdateGameSessionQueue w
UpdateMatchmakingConfiguration w
UpdateRuntimeConfiguration w
UpdateScript w
ValidateMatchmakingRuleSet w
DELETE/applications/*? DeleteApplication w
DELETE/streamgroups/*/locations? RemoveStreamGroupLocations w
DELETE/streamgroups/*/streamsessions/*? TerminateStreamSession w
DELETE/streamgroups/*? DeleteStreamGroup w
DELETE/tags/*? UntagResource w
GET/applications/*/shadercaches? ListApplicationShaderCaches r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/streamgroups/*/streamsessions/*? GetStreamSession r
GET/streamgroups/*/streamsessions? ListStreamSessions r
GET/streamgroups/*/streamurls/*? GetStreamUrl c
GET/streamgroups/*? GetStreamGroup r
GET/streamgroups? ListStreamGroups r
GET/streamsessions? ListStreamSessionsByAccount r
GET/streamurls? ListStreamUrls c
GET/tags/*? ListTagsForResource r
PATCH/applications/*? UpdateApplication w
PATCH/streamgroups/*? UpdateStreamGroup w
POST/applications? CreateApplication w
POST/streamgroups/*/associations? AssociateApplications w
POST/streamgroups/*/disassociations? DisassociateApplications w
POST/streamgroups/*/locations? AddStreamGroupLocations w
POST/streamgroups/*/streamsessions/*/access? CreateStreamSessionAdminShell w
POST/streamgroups/*/streamsessions/*/connections? CreateStreamSessionConnection w
POST/streamgroups/*/streamsessions? StartStreamSession w
POST/streamgroups/*/streamurls/*/revoke? RevokeStreamUrl w
POST/streamgroups/*/streamurls? CreateStreamUrl w
POST/streamgroups? CreateStreamGroup w
POST/tags/*? TagResource w
PUT/streamgroups/*/streamsessions/*/exportfiles? ExportStreamSessionFiles w
GET/v2/glyphs/*/*? GetGlyphs r
GET/v2/static/*? GetStaticMap r
GET/v2/styles/*/*/*/sprites/*? GetSprites r
GET/v2/styles/*/descriptor? GetStyleDescriptor r
GET/v2/tiles/*/*/*/*? GetTile r
GET/v2/place/*? GetPlace r
POST/v2/autocomplete? Autocomplete w
POST/v2/geocode? Geocode w
POST/v2/reverse-geocode? ReverseGeocode w
POST/v2/search-nearby? SearchNearby r
POST/v2/search-text? SearchText r
POST/v2/suggest? Suggest w
POST/v2/isolines? CalculateIsolines w
POST/v2/optimize-waypoints? OptimizeWaypoints w
POST/v2/route-matrix? CalculateRouteMatrix w
POST/v2/routes? CalculateRoutes w
POST/v2/snap-to-roads? SnapToRoads w
DELETE/*/vaults/*/access-policy? DeleteVaultAccessPolicy w
DELETE/*/vaults/*/archives/*? DeleteArchive w
DELETE/*/vaults/*/lock-policy? AbortVaultLock w
DELETE/*/vaults/*/multipart-uploads/*? AbortMultipartUpload w
DELETE/*/vaults/*/notification-configuration? DeleteVaultNotifications w
DELETE/*/vaults/*? DeleteVault w
GET/*/policies/data-retrieval? GetDataRetrievalPolicy r
GET/*/provisioned-capacity? ListProvisionedCapacity r
GET/*/vaults/*/access-policy? GetVaultAccessPolicy r
GET/*/vaults/*/jobs/*/output? GetJobOutput r
GET/*/vaults/*/jobs/*? DescribeJob r
GET/*/vaults/*/jobs? ListJobs r
GET/*/vaults/*/lock-policy? GetVaultLock r
GET/*/vaults/*/multipart-uploads/*? ListParts r
GET/*/vaults/*/multipart-uploads? ListMultipartUploads r
GET/*/vaults/*/notification-configuration? GetVaultNotifications r
GET/*/vaults/*/tags? ListTagsForVault r
GET/*/vaults/*? DescribeVault r
GET/*/vaults? ListVaults r
POST/*/provisioned-capacity? PurchaseProvisionedCapacity w
POST/*/vaults/*/archives? UploadArchive w
POST/*/vaults/*/jobs? InitiateJob w
POST/*/vaults/*/lock-policy/*? CompleteVaultLock w
POST/*/vaults/*/lock-policy? InitiateVaultLock w
POST/*/vaults/*/multipart-uploads/*? CompleteMultipartUpload w
POST/*/vaults/*/multipart-uploads? InitiateMultipartUpload w
POST/*/vaults/*/tags?operation=add AddTagsToVault w
POST/*/vaults/*/tags?operation=remove RemoveTagsFromVault w
PUT/*/policies/data-retrieval? SetDataRetrievalPolicy w
PUT/*/vaults/*/access-policy? SetVaultAccessPolicy w
PUT/*/vaults/*/multipart-uploads/*? UploadMultipartPart w
PUT/*/vaults/*/notification-configuration? SetVaultNotifications w
PUT/*/vaults/*? CreateVault w
AddCustomRoutingEndpoints w
AddEndpoints w
AdvertiseByoipCidr w
AllowCustomRoutingTraffic w
CreateAccelerator w
CreateCrossAccountAttachment w
CreateCustomRoutingAccelerator w
CreateCustomRoutingEndpointGroup w
CreateCustomRoutingListener w
CreateEndpointGroup w
CreateListener w
DeleteAccelerator w
DeleteCrossAccountAttachment w
DeleteCustomRoutingAccelerator w
DeleteCustomRoutingEndpointGroup w
DeleteCustomRoutingListener w
DeleteEndpointGroup w
DeleteListener w
DenyCustomRoutingTraffic w
DeprovisionByoipCidr w
DescribeAccelerator r
DescribeAcceleratorAttributes r
DescribeCrossAccountAttachment r
DescribeCustomRoutingAccelerator r
DescribeCustomRoutingAcceleratorAttributes r
DescribeCustomRoutingEndpointGroup r
DescribeCustomRoutingListener r
DescribeEndpointGroup r
DescribeListener r
ListAccelerators r
ListByoipCidrs r
ListCrossAccountAttachments r
ListCrossAccountResourceAccounts r
ListCrossAccountResources r
ListCustomRoutingAccelerators r
ListCustomRoutingEndpointGroups r
ListCustomRoutingListeners r
ListCustomRoutingPortMappings r
ListCustomRoutingPortMappingsByDestination r
ListEndpointGroups r
ListListeners r
ListTagsForResource r
ProvisionByoipCidr w
RemoveCustomRoutingEndpoints w
RemoveEndpoints w
TagResource w
UntagResource w
UpdateAccelerator w
UpdateAcceleratorAttributes w
UpdateCrossAccountAttachment w
UpdateCustomRoutingAccelerator w
UpdateCustomRoutingAcceleratorAttributes w
UpdateCustomRoutingListener w
UpdateEndpointGroup w
UpdateListener w
WithdrawByoipCidr w
AssociateGlossaryTerms w
BatchCreatePartition w
BatchDeleteConnection w
BatchDeletePartition w
BatchDeleteTable w
BatchDeleteTableVersion w
BatchGetBlueprints r
BatchGetCrawlers r
BatchGetCustomEntityTypes r
BatchGetDataQualityResult r
BatchGetDataQualityRulesetEvaluationRun r
BatchGetDevEndpoints r
BatchGetIterableForms r
BatchGetJobs c
BatchGetPartition r
BatchGetTableOptimizer r
BatchGetTriggers r
BatchGetWorkflows r
BatchPutDataQualityStatisticAnnotation w
BatchStopJobRun w
BatchUpdatePartition w
CancelDataQualityRuleRecommendationRun w
CancelDataQualityRulesetEvaluationRun w
CancelMLTaskRun w
CancelStatement w
CheckSchemaVersionValidity w
CreateBlueprint w
CreateCatalog w
CreateClassifier w
CreateColumnStatisticsTaskSettings w
CreateConnection w
CreateCrawler w
CreateCustomEntityType w
CreateDataQualityRuleset w
CreateDatabase w
CreateDevEndpoint w
CreateGlossary w
CreateGlossaryTerm w
CreateGlueIdentityCenterConfiguration w
CreateIntegration w
CreateIntegrationResourceProperty w
CreateIntegrationTableProperties w
CreateJob w
CreateMLTransform w
CreatePartition w
CreatePartitionIndex w
CreateRegistry w
CreateSchema w
CreateScript w
CreateSecurityConfiguration w
CreateSession w
CreateTable w
CreateTableOptimizer w
CreateTrigger w
CreateUsageProfile w
CreateUserDefinedFunction w
CreateWorkflow w
DeleteAsset w
DeleteAssetType w
DeleteAttachment w
DeleteBlueprint w
DeleteCatalog w
DeleteClassifier w
DeleteColumnStatisticsForPartition w
DeleteColumnStatisticsForTable w
DeleteColumnStatisticsTaskSettings w
DeleteConnection w
DeleteConnectionType w
DeleteCrawler w
DeleteCustomEntityType w
DeleteDataQualityRuleset w
DeleteDatabase w
DeleteDevEndpoint w
DeleteFormType w
DeleteGlossary w
DeleteGlossaryTerm w
DeleteGlueIdentityCenterConfiguration w
DeleteIntegration w
DeleteIntegrationResourceProperty w
DeleteIntegrationTableProperties w
DeleteJob w
DeleteMLTransform w
DeletePartition w
DeletePartitionIndex w
DeleteRegistry w
DeleteResourcePolicy w
DeleteSchema w
DeleteSchemaVersions w
DeleteSecurityConfiguration w
DeleteSession w
DeleteTable w
DeleteTableOptimizer w
DeleteTableVersion w
DeleteTrigger w
DeleteUsageProfile w
DeleteUserDefinedFunction w
DeleteWorkflow w
DescribeConnectionType w
DescribeEntity w
DescribeInboundIntegrations r
DescribeIntegrations r
DisassociateGlossaryTerms w
GetAsset r
GetAssetType r
GetBlueprint r
GetBlueprintRun r
GetBlueprintRuns r
GetCatalog r
GetCatalogImportStatus r
GetCatalogs r
GetClassifier r
GetClassifiers r
GetColumnStatisticsForPartition r
GetColumnStatisticsForTable r
GetColumnStatisticsTaskRun r
GetColumnStatisticsTaskRuns r
GetColumnStatisticsTaskSettings r
GetConnection c
GetConnections c
GetCrawler r
GetCrawlerMetrics r
GetCrawlers r
GetCustomEntityType r
GetDashboardUrl c
GetDataCatalogEncryptionSettings r
GetDataCatalogExportConfiguration r
GetDataQualityModel r
GetDataQualityModelResult r
GetDataQualityResult r
GetDataQualityRuleRecommendationRun r
GetDataQualityRuleset r
GetDataQualityRulesetEvaluationRun r
GetDatabase r
GetDatabases r
GetDataflowGraph r
GetDevEndpoint r
GetDevEndpoints r
GetEntityRecords r
GetFormType r
GetGlossary r
GetGlossaryTerm r
GetGlueIdentityCenterConfiguration r
GetIntegrationResourceProperty r
GetIntegrationTableProperties r
GetJob c
GetJobBookmark r
GetJobRun r
GetJobRuns r
GetJobs c
GetMLTaskRun r
GetMLTaskRuns r
GetMLTransform r
GetMLTransforms r
GetMapping r
GetMaterializedViewRefreshTaskRun r
GetPartition r
GetPartitionIndexes r
GetPartitions r
GetPlan r
GetRegistry r
GetResourcePolicies r
GetResourcePolicy r
GetSchema r
GetSchemaByDefinition r
GetSchemaVersion r
GetSchemaVersionsDiff r
GetSecurityConfiguration r
GetSecurityConfigurations r
GetSession r
GetSessionEndpoint c
GetStatement r
GetTable r
GetTableOptimizer r
GetTableVersion r
GetTableVersions r
GetTables r
GetTags r
GetTrigger r
GetTriggers r
GetUnfilteredPartitionMetadata r
GetUnfilteredPartitionsMetadata r
GetUnfilteredTableMetadata r
GetUsageProfile r
GetUserDefinedFunction r
GetUserDefinedFunctions r
GetWorkflow r
GetWorkflowRun r
GetWorkflowRunProperties r
GetWorkflowRuns r
ImportCatalogToGlue w
ListAssetTypes r
ListBlueprints r
ListColumnStatisticsTaskRuns r
ListConnectionTypes w
ListCrawlers r
ListCrawls r
ListCustomEntityTypes r
ListDataQualityResults r
ListDataQualityRuleRecommendationRuns r
ListDataQualityRulesetEvaluationRuns r
ListDataQualityRulesets r
ListDataQualityStatisticAnnotations r
ListDataQualityStatistics r
ListDevEndpoints r
ListEntities w
ListFormTypes r
ListGlossaries r
ListGlossaryTerms r
ListIntegrationResourceProperties r
ListIntegrationTableProperties r
ListIterableForms r
ListJobs r
ListMLTransforms r
ListMaterializedViewRefreshTaskRuns r
ListRegistries r
ListSchemaVersions r
ListSchemas r
ListSessions r
ListStatements r
ListTableOptimizerRuns r
ListTriggers r
ListUsageProfiles r
ListWorkflows r
ModifyIntegration w
PutAsset w
PutAssetType w
PutAttachment w
PutDataCatalogEncryptionSettings w
PutDataCatalogExportConfiguration w
PutDataQualityProfileAnnotation w
PutFormType w
PutResourcePolicy w
PutSchemaVersionMetadata w
PutWorkflowRunProperties w
QuerySchemaVersionMetadata r
RegisterConnectionType w
RegisterSchemaVersion w
RemoveSchemaVersionMetadata w
ResetJobBookmark w
ResumeWorkflowRun w
RunStatement w
SearchAssets r
SearchTables r
StartBlueprintRun w
StartColumnStatisticsTaskRun w
StartColumnStatisticsTaskRunSchedule w
StartCrawler w
StartCrawlerSchedule w
StartDataQualityRuleRecommendationRun w
StartDataQualityRulesetEvaluationRun w
StartExportLabelsTaskRun w
StartImportLabelsTaskRun w
StartJobRun w
StartMLEvaluationTaskRun w
StartMLLabelingSetGenerationTaskRun w
StartMaterializedViewRefreshTaskRun w
StartTrigger w
StartWorkflowRun w
StopColumnStatisticsTaskRun w
StopColumnStatisticsTaskRunSchedule w
StopCrawler w
StopCrawlerSchedule w
StopMaterializedViewRefreshTaskRun w
StopSession w
StopTrigger w
StopWorkflowRun w
TagResource w
TestConnection w
UntagResource w
UpdateAsset w
UpdateBlueprint w
UpdateCatalog w
UpdateClassifier w
UpdateColumnStatisticsForPartition w
UpdateColumnStatisticsForTable w
UpdateColumnStatisticsTaskSettings w
UpdateConnection w
UpdateCrawler w
UpdateCrawlerSchedule w
UpdateDataQualityRuleset w
UpdateDatabase w
UpdateDevEndpoint w
UpdateGlossary w
UpdateGlossaryTerm w
UpdateGlueIdentityCenterConfiguration w
UpdateIntegrationResourceProperty w
UpdateIntegrationTableProperties w
UpdateJob w
UpdateJobFromSourceControl w
UpdateMLTransform w
UpdatePartition w
UpdateRegistry w
UpdateSchema w
UpdateSourceControlFromJob w
UpdateTable w
UpdateTableOptimizer w
UpdateTrigger w
UpdateUsageProfile w
UpdateUserDefinedFunction w
UpdateWorkflow w
DELETE/tags/*? UntagResource w
DELETE/workspaces/*/apikeys/*? DeleteWorkspaceApiKey w
DELETE/workspaces/*/licenses/*? DisassociateLicense w
DELETE/workspaces/*/serviceaccounts/*/tokens/*? DeleteWorkspaceServiceAccountToken w
DELETE/workspaces/*/serviceaccounts/*? DeleteWorkspaceServiceAccount w
DELETE/workspaces/*? DeleteWorkspace w
GET/tags/*? ListTagsForResource r
GET/versions? ListVersions r
GET/workspaces/*/authentication? DescribeWorkspaceAuthentication r
GET/workspaces/*/configuration? DescribeWorkspaceConfiguration r
GET/workspaces/*/permissions? ListPermissions r
GET/workspaces/*/serviceaccounts/*/tokens? ListWorkspaceServiceAccountTokens r
GET/workspaces/*/serviceaccounts? ListWorkspaceServiceAccounts r
GET/workspaces/*? DescribeWorkspace c
GET/workspaces? ListWorkspaces c
PATCH/workspaces/*/permissions? UpdatePermissions w
POST/tags/*? TagResource w
POST/workspaces/*/apikeys? CreateWorkspaceApiKey w
POST/workspaces/*/authentication? UpdateWorkspaceAuthentication w
POST/workspaces/*/licenses/*? AssociateLicense w
POST/workspaces/*/serviceaccounts/*/tokens? CreateWorkspaceServiceAccountToken w
POST/workspaces/*/serviceaccounts? CreateWorkspaceServiceAccount w
POST/workspaces? CreateWorkspace w
PUT/workspaces/*/configuration? UpdateWorkspaceConfiguration w
PUT/workspaces/*? UpdateWorkspace w
DELETE/greengrass/definition/connectors/*? DeleteConnectorDefinition w
DELETE/greengrass/definition/cores/*? DeleteCoreDefinition w
DELETE/greengrass/definition/devices/*? DeleteDeviceDefinition w
DELETE/greengrass/definition/functions/*? DeleteFunctionDefinition w
DELETE/greengrass/definition/loggers/*? DeleteLoggerDefinition w
DELETE/greengrass/definition/resources/*? DeleteResourceDefinition w
DELETE/greengrass/definition/subscriptions/*? DeleteSubscriptionDefinition w
DELETE/greengrass/groups/*/role? DisassociateRoleFromGroup w
DELETE/greengrass/groups/*? DeleteGroup w
DELETE/greengrass/servicerole? DisassociateServiceRoleFromAccount w
DELETE/tags/*? UntagResource w
GET/greengrass/bulk/deployments/*/detailed-reports? ListBulkDeploymentDetailedReports r
GET/greengrass/bulk/deployments/*/status? GetBulkDeploymentStatus r
GET/greengrass/bulk/deployments? ListBulkDeployments r
GET/greengrass/definition/connectors/*/versions/*? GetConnectorDefinitionVersion r
GET/greengrass/definition/connectors/*/versions? ListConnectorDefinitionVersions r
GET/greengrass/definition/connectors/*? GetConnectorDefinition r
GET/greengrass/definition/connectors? ListConnectorDefinitions r
GET/greengrass/definition/cores/*/versions/*? GetCoreDefinitionVersion r
GET/greengrass/definition/cores/*/versions? ListCoreDefinitionVersions r
GET/greengrass/definition/cores/*? GetCoreDefinition r
GET/greengrass/definition/cores? ListCoreDefinitions r
GET/greengrass/definition/devices/*/versions/*? GetDeviceDefinitionVersion r
GET/greengrass/definition/devices/*/versions? ListDeviceDefinitionVersions r
GET/greengrass/definition/devices/*? GetDeviceDefinition r
GET/greengrass/definition/devices? ListDeviceDefinitions r
GET/greengrass/definition/functions/*/versions/*? GetFunctionDefinitionVersion r
GET/greengrass/definition/functions/*/versions? ListFunctionDefinitionVersions r
GET/greengrass/definition/functions/*? GetFunctionDefinition r
GET/greengrass/definition/functions? ListFunctionDefinitions r
GET/greengrass/definition/loggers/*/versions/*? GetLoggerDefinitionVersion r
GET/greengrass/definition/loggers/*/versions? ListLoggerDefinitionVersions r
GET/greengrass/definition/loggers/*? GetLoggerDefinition r
GET/greengrass/definition/loggers? ListLoggerDefinitions r
GET/greengrass/definition/resources/*/versions/*? GetResourceDefinitionVersion r
GET/greengrass/definition/resources/*/versions? ListResourceDefinitionVersions r
GET/greengrass/definition/resources/*? GetResourceDefinition r
GET/greengrass/definition/resources? ListResourceDefinitions r
GET/greengrass/definition/subscriptions/*/versions/*? GetSubscriptionDefinitionVersion r
GET/greengrass/definition/subscriptions/*/versions? ListSubscriptionDefinitionVersions r
GET/greengrass/definition/subscriptions/*? GetSubscriptionDefinition r
GET/greengrass/definition/subscriptions? ListSubscriptionDefinitions r
GET/greengrass/groups/*/certificateauthorities/*? GetGroupCertificateAuthority r
GET/greengrass/groups/*/certificateauthorities/configuration/expiry? GetGroupCertificateConfiguration r
GET/greengrass/groups/*/certificateauthorities? ListGroupCertificateAuthorities r
GET/greengrass/groups/*/deployments/*/status? GetDeploymentStatus r
GET/greengrass/groups/*/deployments? ListDeployments r
GET/greengrass/groups/*/role? GetAssociatedRole r
GET/greengrass/groups/*/versions/*? GetGroupVersion r
GET/greengrass/groups/*/versions? ListGroupVersions r
GET/greengrass/groups/*? GetGroup r
GET/greengrass/groups? ListGroups r
GET/greengrass/servicerole? GetServiceRoleForAccount r
GET/greengrass/things/*/connectivityInfo? GetConnectivityInfo r
GET/greengrass/things/*/runtimeconfig? GetThingRuntimeConfiguration r
GET/tags/*? ListTagsForResource r
POST/greengrass/bulk/deployments? StartBulkDeployment w
POST/greengrass/definition/connectors/*/versions? CreateConnectorDefinitionVersion w
POST/greengrass/definition/connectors? CreateConnectorDefinition w
POST/greengrass/definition/cores/*/versions? CreateCoreDefinitionVersion w
POST/greengrass/definition/cores? CreateCoreDefinition w
POST/greengrass/definition/devices/*/versions? CreateDeviceDefinitionVersion w
POST/greengrass/definition/devices? CreateDeviceDefinition w
POST/greengrass/definition/functions/*/versions? CreateFunctionDefinitionVersion w
POST/greengrass/definition/functions? CreateFunctionDefinition w
POST/greengrass/definition/loggers/*/versions? CreateLoggerDefinitionVersion w
POST/greengrass/definition/loggers? CreateLoggerDefinition w
POST/greengrass/definition/resources/*/versions? CreateResourceDefinitionVersion w
POST/greengrass/definition/resources? CreateResourceDefinition w
POST/greengrass/definition/subscriptions/*/versions? CreateSubscriptionDefinitionVersion w
POST/greengrass/definition/subscriptions? CreateSubscriptionDefinition w
POST/greengrass/groups/*/certificateauthorities? CreateGroupCertificateAuthority w
POST/greengrass/groups/*/deployments/$reset? ResetDeployments w
POST/greengrass/groups/*/deployments? CreateDeployment w
POST/greengrass/groups/*/versions? CreateGroupVersion w
POST/greengrass/groups? CreateGroup w
POST/greengrass/updates? CreateSoftwareUpdateJob w
POST/tags/*? TagResource w
PUT/greengrass/bulk/deployments/*/$stop? StopBulkDeployment w
PUT/greengrass/definition/connectors/*? UpdateConnectorDefinition w
PUT/greengrass/definition/cores/*? UpdateCoreDefinition w
PUT/greengrass/definition/devices/*? UpdateDeviceDefinition w
PUT/greengrass/definition/functions/*? UpdateFunctionDefinition w
PUT/greengrass/definition/loggers/*? UpdateLoggerDefinition w
PUT/greengrass/definition/resources/*? UpdateResourceDefinition w
PUT/greengrass/definition/subscriptions/*? UpdateSubscriptionDefinition w
PUT/greengrass/groups/*/certificateauthorities/configuration/expiry? UpdateGroupCertificateConfiguration w
PUT/greengrass/groups/*/role? AssociateRoleToGroup w
PUT/greengrass/groups/*? UpdateGroup w
PUT/greengrass/servicerole? AssociateServiceRoleToAccount w
PUT/greengrass/things/*/connectivityInfo? UpdateConnectivityInfo w
PUT/greengrass/things/*/runtimeconfig? UpdateThingRuntimeConfiguration w
DELETE/greengrass/servicerole? DisassociateServiceRoleFromAccount w
DELETE/greengrass/v2/components/*? DeleteComponent w
DELETE/greengrass/v2/coreDevices/*? DeleteCoreDevice w
DELETE/greengrass/v2/deployments/*? DeleteDeployment w
DELETE/tags/*? UntagResource w
GET/greengrass/servicerole? GetServiceRoleForAccount r
GET/greengrass/things/*/connectivityInfo? GetConnectivityInfo r
GET/greengrass/v2/components/*/artifacts/+? GetComponentVersionArtifact c
GET/greengrass/v2/components/*/metadata? DescribeComponent r
GET/greengrass/v2/components/*/versions? ListComponentVersions r
GET/greengrass/v2/components/*? GetComponent r
GET/greengrass/v2/components? ListComponents r
GET/greengrass/v2/coreDevices/*/associatedClientDevices? ListClientDevicesAssociatedWithCoreDevice r
GET/greengrass/v2/coreDevices/*/effectiveDeployments? ListEffectiveDeployments r
GET/greengrass/v2/coreDevices/*/installedComponents? ListInstalledComponents r
GET/greengrass/v2/coreDevices/*? GetCoreDevice r
GET/greengrass/v2/coreDevices? ListCoreDevices r
GET/greengrass/v2/deployments/*? GetDeployment r
GET/greengrass/v2/deployments? ListDeployments r
GET/tags/*? ListTagsForResource r
POST/greengrass/v2/coreDevices/*/associateClientDevices? BatchAssociateClientDeviceWithCoreDevice w
POST/greengrass/v2/coreDevices/*/disassociateClientDevices? BatchDisassociateClientDeviceFromCoreDevice w
POST/greengrass/v2/createComponentVersion? CreateComponentVersion w
POST/greengrass/v2/deployments/*/cancel? CancelDeployment w
POST/greengrass/v2/deployments? CreateDeployment w
POST/greengrass/v2/resolveComponentCandidates? ResolveComponentCandidates w
POST/tags/*? TagResource w
PUT/greengrass/servicerole? AssociateServiceRoleToAccount w
PUT/greengrass/things/*/connectivityInfo? UpdateConnectivityInfo w
DELETE/config/*/*? DeleteConfig w
DELETE/contact/*? CancelContact w
DELETE/dataflowEndpointGroup/*? DeleteDataflowEndpointGroup w
DELETE/ephemeris/*? DeleteEphemeris w
DELETE/missionprofile/*? DeleteMissionProfile w
DELETE/tags/*? UntagResource w
GET/agent/*/configuration? GetAgentConfiguration r
GET/agentResponseUrl/*/*? GetAgentTaskResponseUrl c
GET/config/*/*? GetConfig r
GET/config? ListConfigs r
GET/contact/*/versions/*? DescribeContactVersion r
GET/contact/*/versions? ListContactVersions r
GET/contact/*? DescribeContact r
GET/dataflowEndpointGroup/*? GetDataflowEndpointGroup r
GET/dataflowEndpointGroup? ListDataflowEndpointGroups r
GET/ephemeris/*? DescribeEphemeris r
GET/groundstation/*/antenna? ListAntennas r
GET/groundstation/*/reservation? ListGroundStationReservations r
GET/groundstation? ListGroundStations r
GET/missionprofile/*? GetMissionProfile r
GET/missionprofile? ListMissionProfiles r
GET/satellite/*? GetSatellite r
GET/satellite? ListSatellites r
GET/tags/*? ListTagsForResource r
POST/agent? RegisterAgent w
POST/config? CreateConfig w
POST/contact/*/versions? UpdateContact w
POST/contact? ReserveContact w
POST/contacts? ListContacts r
POST/dataflowEndpointGroup? CreateDataflowEndpointGroup w
POST/dataflowEndpointGroupV2? CreateDataflowEndpointGroupV2 w
POST/ephemerides? ListEphemerides r
POST/ephemeris? CreateEphemeris w
POST/minute-usage? GetMinuteUsage r
POST/missionprofile? CreateMissionProfile w
POST/tags/*? TagResource w
PUT/agent/*? UpdateAgentStatus w
PUT/config/*/*? UpdateConfig w
PUT/ephemeris/*? UpdateEphemeris w
PUT/missionprofile/*? UpdateMissionProfile w
DELETE/custom-detection-rule/org-configuration/*? DeleteCustomDetectionRuleOrgConfiguration w
DELETE/custom-detection-rule/rule/*/association/*? DeleteCustomDetectionRuleAssociation w
DELETE/detector/*/filter/*? DeleteFilter w
DELETE/detector/*/ipset/*? DeleteIPSet w
DELETE/detector/*/publishingDestination/*? DeletePublishingDestination w
DELETE/detector/*/threatentityset/*? DeleteThreatEntitySet w
DELETE/detector/*/threatintelset/*? DeleteThreatIntelSet w
DELETE/detector/*/trustedentityset/*? DeleteTrustedEntitySet w
DELETE/detector/*? DeleteDetector w
DELETE/malware-protection-plan/*? DeleteMalwareProtectionPlan w
DELETE/tags/*? UntagResource w
GET/admin? ListOrganizationAdminAccounts r
GET/custom-detection-rule/association? ListCustomDetectionRuleAssociations r
GET/custom-detection-rule/org-configuration/*? GetCustomDetectionRuleOrgConfiguration r
GET/custom-detection-rule/org-configuration? ListCustomDetectionRuleOrgConfigurations r
GET/custom-detection-rule/rule/*/association/*? GetCustomDetectionRuleAssociation r
GET/custom-detection-rule/rule/*? GetCustomDetectionRule r
GET/detector/*/admin? DescribeOrganizationConfiguration r
GET/detector/*/administrator? GetAdministratorAccount r
GET/detector/*/filter/*? GetFilter r
GET/detector/*/filter? ListFilters r
GET/detector/*/investigation/*? GetInvestigation r
GET/detector/*/ipset/*? GetIPSet r
GET/detector/*/ipset? ListIPSets r
GET/detector/*/malware-scan-settings? GetMalwareScanSettings r
GET/detector/*/master? GetMasterAccount r
GET/detector/*/member? ListMembers r
GET/detector/*/publishingDestination/*? DescribePublishingDestination r
GET/detector/*/publishingDestination? ListPublishingDestinations r
GET/detector/*/threatentityset/*? GetThreatEntitySet r
GET/detector/*/threatentityset? ListThreatEntitySets r
GET/detector/*/threatintelset/*? GetThreatIntelSet r
GET/detector/*/threatintelset? ListThreatIntelSets r
GET/detector/*/trustedentityset/*? GetTrustedEntitySet r
GET/detector/*/trustedentityset? ListTrustedEntitySets r
GET/detector/*? GetDetector r
GET/detector? ListDetectors r
GET/invitation/count? GetInvitationsCount r
GET/invitation? ListInvitations r
GET/malware-protection-plan/*? GetMalwareProtectionPlan r
GET/malware-protection-plan? ListMalwareProtectionPlans r
GET/malware-scan/*? GetMalwareScan r
GET/organization/statistics? GetOrganizationStatistics r
GET/tags/*? ListTagsForResource r
PATCH/malware-protection-plan/*? UpdateMalwareProtectionPlan w
POST/admin/disable? DisableOrganizationAdminAccount w
POST/admin/enable? EnableOrganizationAdminAccount w
POST/custom-detection-rule/association? CreateCustomDetectionRuleAssociation w
POST/custom-detection-rule/org-configuration? CreateCustomDetectionRuleOrgConfiguration w
POST/custom-detection-rule/rule? ListCustomDetectionRules r
POST/detector/*/admin? UpdateOrganizationConfiguration w
POST/detector/*/administrator/disassociate? DisassociateFromAdministratorAccount w
POST/detector/*/administrator? AcceptAdministratorInvitation w
POST/detector/*/coverage/statistics? GetCoverageStatistics r
POST/detector/*/coverage? ListCoverage r
POST/detector/*/filter/*? UpdateFilter w
POST/detector/*/filter? CreateFilter w
POST/detector/*/findings/archive? ArchiveFindings w
POST/detector/*/findings/create? CreateSampleFindings w
POST/detector/*/findings/feedback? UpdateFindingsFeedback w
POST/detector/*/findings/get? GetFindings r
POST/detector/*/findings/statistics? GetFindingsStatistics r
POST/detector/*/findings/unarchive? UnarchiveFindings w
POST/detector/*/findings? ListFindings r
POST/detector/*/freeTrial/daysRemaining? GetRemainingFreeTrialDays r
POST/detector/*/investigation/list? ListInvestigations r
POST/detector/*/investigation? CreateInvestigation w
POST/detector/*/ipset/*? UpdateIPSet w
POST/detector/*/ipset? CreateIPSet w
POST/detector/*/malware-scan-settings? UpdateMalwareScanSettings w
POST/detector/*/malware-scans? DescribeMalwareScans r
POST/detector/*/master/disassociate? DisassociateFromMasterAccount w
POST/detector/*/master? AcceptInvitation w
POST/detector/*/member/delete? DeleteMembers w
POST/detector/*/member/detector/get? GetMemberDetectors r
POST/detector/*/member/detector/update? UpdateMemberDetectors w
POST/detector/*/member/disassociate? DisassociateMembers w
POST/detector/*/member/get? GetMembers r
POST/detector/*/member/invite? InviteMembers w
POST/detector/*/member/start? StartMonitoringMembers w
POST/detector/*/member/stop? StopMonitoringMembers w
POST/detector/*/member? CreateMembers w
POST/detector/*/publishingDestination/*? UpdatePublishingDestination w
POST/detector/*/publishingDestination? CreatePublishingDestination w
POST/detector/*/threatentityset/*? UpdateThreatEntitySet w
POST/detector/*/threatentityset? CreateThreatEntitySet w
POST/detector/*/threatintelset/*? UpdateThreatIntelSet w
POST/detector/*/threatintelset? CreateThreatIntelSet w
POST/detector/*/trustedentityset/*? UpdateTrustedEntitySet w
POST/detector/*/trustedentityset? CreateTrustedEntitySet w
POST/detector/*/usage/statistics? GetUsageStatistics r
POST/detector/*? UpdateDetector w
POST/detector? CreateDetector w
POST/invitation/decline? DeclineInvitations w
POST/invitation/delete? DeleteInvitations w
POST/malware-protection-plan? CreateMalwareProtectionPlan w
POST/malware-scan/start? StartMalwareScan w
POST/malware-scan? ListMalwareScans r
POST/object-malware-scan/send? SendObjectMalwareScan w
POST/tags/*? TagResource w
PUT/custom-detection-rule/org-configuration/*? UpdateCustomDetectionRuleOrgConfiguration w
PUT/custom-detection-rule/rule/*/association/*? UpdateCustomDetectionRuleAssociation w
DescribeAffectedAccountsForOrganization r
DescribeAffectedEntities r
DescribeAffectedEntitiesForOrganization r
DescribeEntityAggregates r
DescribeEntityAggregatesForOrganization r
DescribeEventAggregates r
DescribeEventDetails r
DescribeEventDetailsForOrganization r
DescribeEventTypes r
DescribeEvents r
DescribeEventsForOrganization r
DescribeHealthServiceStatusForOrganization r
DescribeServiceLifecycle r
DisableHealthServiceAccessForOrganization w
EnableHealthServiceAccessForOrganization w
CreateDataTransformationProfile w
CreateFHIRDatastore w
DeleteDataTransformationProfile w
DeleteFHIRDatastore w
DescribeDataTransformationJob r
DescribeFHIRDatastore r
DescribeFHIRExportJob r
DescribeFHIRImportJob r
GetDataTransformationProfile r
ListDataTransformationJobs r
ListDataTransformationProfileVersions r
ListDataTransformationProfiles r
ListFHIRDatastores r
ListFHIRExportJobs r
ListFHIRImportJobs r
ListTagsForResource r
PublishDataTransformationProfile w
RestoreFHIRDatastore w
StartDataTransformationJob w
StartFHIRExportJob w
StartFHIRImportJob w
TagResource w
UntagResource w
UpdateDataTransformationProfile w
UpdateFHIRDatastore w
UpdateProfileWithAgent w
AcceptDelegationRequest w
AcquireRole w
AddClientIDToOpenIDConnectProvider w
AddRoleToInstanceProfile w
AddUserToGroup w
AssociateDelegationRequest w
AttachGroupPolicy w
AttachRolePolicy w
AttachUserPolicy w
ChangePassword w
CreateAccessKey w
CreateAccountAlias w
CreateDelegationRequest w
CreateGroup w
CreateInstanceProfile w
CreateLoginProfile w
CreateOpenIDConnectProvider w
CreatePolicy w
CreatePolicyVersion w
CreateRole w
CreateSAMLProvider w
CreateServiceLinkedRole w
CreateServiceSpecificCredential w
CreateUser w
CreateVirtualMFADevice w
DeactivateMFADevice w
DeleteAccessKey w
DeleteAccountAlias w
DeleteAccountPasswordPolicy w
DeleteGroup w
DeleteGroupPolicy w
DeleteInstanceProfile w
DeleteLoginProfile w
DeleteOpenIDConnectProvider w
DeletePolicy w
DeletePolicyVersion w
DeleteRole w
DeleteRolePermissionsBoundary w
DeleteRolePolicy w
DeleteSAMLProvider w
DeleteSSHPublicKey w
DeleteServerCertificate w
DeleteServiceLinkedRole w
DeleteServiceSpecificCredential w
DeleteSigningCertificate w
DeleteUser w
DeleteUserPermissionsBoundary w
DeleteUserPolicy w
DeleteVirtualMFADevice w
DetachGroupPolicy w
DetachRolePolicy w
DetachUserPolicy w
DisableOrganizationsRootCredentialsManagement w
DisableOrganizationsRootSessions w
DisableOutboundWebIdentityFederation w
EnableMFADevice w
EnableOrganizationsRootCredentialsManagement w
EnableOrganizationsRootSessions w
EnableOutboundWebIdentityFederation w
GenerateCredentialReport w
GenerateOrganizationsAccessReport w
GenerateServiceLastAccessedDetails w
GetAccessKeyLastUsed r
GetAccountAuthorizationDetails r
GetAccountPasswordPolicy r
GetAccountProperties r
GetAccountSummary r
GetContextKeysForCustomPolicy r
GetContextKeysForPrincipalPolicy r
GetCredentialReport r
GetDelegationRequest r
GetGroup r
GetGroupPolicy r
GetHumanReadableSummary r
GetInstanceProfile r
GetLoginProfile r
GetMFADevice r
GetOpenIDConnectProvider r
GetOrganizationsAccessReport r
GetOutboundWebIdentityFederationInfo r
GetPolicy r
GetPolicyVersion r
GetRole r
GetRolePolicy r
GetRoleTemplateVersion r
GetSAMLProvider r
GetSSHPublicKey r
GetServerCertificate r
GetServiceLastAccessedDetails r
GetServiceLastAccessedDetailsWithEntities r
GetServiceLinkedRoleDeletionStatus r
GetUser r
GetUserPolicy r
ListAccessKeys r
ListAccountAliases r
ListAttachedGroupPolicies r
ListAttachedRolePolicies r
ListAttachedUserPolicies r
ListDelegationRequests r
ListEntitiesForPolicy r
ListGroupPolicies r
ListGroups r
ListGroupsForUser r
ListInstanceProfileTags r
ListInstanceProfiles r
ListInstanceProfilesForRole r
ListMFADeviceTags r
ListMFADevices r
ListOpenIDConnectProviderTags r
ListOpenIDConnectProviders r
ListOrganizationsFeatures r
ListPolicies r
ListPoliciesGrantingServiceAccess r
ListPolicyTags r
ListPolicyVersions r
ListRolePolicies r
ListRoleTags r
ListRoles r
ListSAMLProviderTags r
ListSAMLProviders r
ListSSHPublicKeys r
ListServerCertificateTags r
ListServerCertificates r
ListServiceSpecificCredentials r
ListSigningCertificates r
ListUserPolicies r
ListUserTags r
ListUsers r
ListVirtualMFADevices r
PutAccountProperties w
PutGroupPolicy w
PutRolePermissionsBoundary w
PutRolePolicy w
PutUserPermissionsBoundary w
PutUserPolicy w
RejectDelegationRequest w
RemoveClientIDFromOpenIDConnectProvider w
RemoveRoleFromInstanceProfile w
RemoveUserFromGroup w
ResetServiceSpecificCredential w
ResyncMFADevice w
SendDelegationToken w
SetDefaultPolicyVersion w
SetSecurityTokenServicePreferences w
SimulateCustomPolicy r
SimulatePrincipalPolicy r
TagInstanceProfile w
TagMFADevice w
TagOpenIDConnectProvider w
TagPolicy w
TagRole w
TagSAMLProvider w
TagServerCertificate w
TagUser w
UntagInstanceProfile w
UntagMFADevice w
UntagOpenIDConnectProvider w
UntagPolicy w
UntagRole w
UntagSAMLProvider w
UntagServerCertificate w
UntagUser w
UpdateAccessKey w
UpdateAccountPasswordPolicy w
UpdateAssumeRolePolicy w
UpdateDelegationRequest w
UpdateGroup w
UpdateLoginProfile w
UpdateOpenIDConnectProviderThumbprint w
UpdateRole w
UpdateRoleDescription w
UpdateSAMLProvider w
UpdateSSHPublicKey w
UpdateServerCertificate w
UpdateServiceSpecificCredential w
UpdateSigningCertificate w
UpdateUser w
UploadSSHPublicKey w
UploadServerCertificate w
UploadSigningCertificate w
GET/authorization-details/*? GetRequestAuthorizationDetails r
CreateGroup w
CreateGroupMembership w
CreateUser w
DeleteGroup w
DeleteGroupMembership w
DeleteUser w
DescribeGroup r
DescribeGroupMembership r
DescribeIdentityStore r
DescribeUser r
GetGroupId r
GetGroupMembershipId r
GetUserId r
IsMemberInGroups r
ListGroupMemberships r
ListGroupMembershipsForMember r
ListGroups r
ListIdentityStores r
ListUsers r
UpdateGroup w
UpdateIdentityStore w
UpdateUser w
DELETE/DeleteComponent? DeleteComponent w
DELETE/DeleteContainerRecipe? DeleteContainerRecipe w
DELETE/DeleteDistributionConfiguration? DeleteDistributionConfiguration w
DELETE/DeleteImage? DeleteImage w
DELETE/DeleteImagePipeline? DeleteImagePipeline w
DELETE/DeleteImageRecipe? DeleteImageRecipe w
DELETE/DeleteInfrastructureConfiguration? DeleteInfrastructureConfiguration w
DELETE/DeleteLifecyclePolicy? DeleteLifecyclePolicy w
DELETE/DeleteWorkflow? DeleteWorkflow w
DELETE/tags/*? UntagResource w
GET/GetComponent? GetComponent r
GET/GetComponentPolicy? GetComponentPolicy r
GET/GetContainerRecipe? GetContainerRecipe r
GET/GetContainerRecipePolicy? GetContainerRecipePolicy r
GET/GetDistributionConfiguration? GetDistributionConfiguration r
GET/GetImage? GetImage r
GET/GetImagePipeline? GetImagePipeline r
GET/GetImagePolicy? GetImagePolicy r
GET/GetImageRecipe? GetImageRecipe r
GET/GetImageRecipePolicy? GetImageRecipePolicy r
GET/GetInfrastructureConfiguration? GetInfrastructureConfiguration r
GET/GetLifecycleExecution? GetLifecycleExecution r
GET/GetLifecyclePolicy? GetLifecyclePolicy r
GET/GetWorkflow? GetWorkflow r
GET/GetWorkflowExecution? GetWorkflowExecution r
GET/GetWorkflowStepExecution? GetWorkflowStepExecution r
GET/tags/*? ListTagsForResource r
POST/GetMarketplaceResource? GetMarketplaceResource c
POST/ListComponentBuildVersions? ListComponentBuildVersions r
POST/ListComponents? ListComponents r
POST/ListContainerRecipes? ListContainerRecipes r
POST/ListDistributionConfigurations? ListDistributionConfigurations r
POST/ListImageBuildVersions? ListImageBuildVersions r
POST/ListImagePackages? ListImagePackages r
POST/ListImagePipelineImages? ListImagePipelineImages r
POST/ListImagePipelines? ListImagePipelines r
POST/ListImageRecipes? ListImageRecipes r
POST/ListImageScanFindingAggregations? ListImageScanFindingAggregations r
POST/ListImageScanFindings? ListImageScanFindings r
POST/ListImages? ListImages r
POST/ListInfrastructureConfigurations? ListInfrastructureConfigurations r
POST/ListLifecycleExecutionResources? ListLifecycleExecutionResources r
POST/ListLifecycleExecutions? ListLifecycleExecutions r
POST/ListLifecyclePolicies? ListLifecyclePolicies r
POST/ListWaitingWorkflowSteps? ListWaitingWorkflowSteps r
POST/ListWorkflowBuildVersions? ListWorkflowBuildVersions r
POST/ListWorkflowExecutions? ListWorkflowExecutions r
POST/ListWorkflowStepExecutions? ListWorkflowStepExecutions r
POST/ListWorkflows? ListWorkflows r
POST/tags/*? TagResource w
PUT/CancelImageCreation? CancelImageCreation w
PUT/CancelLifecycleExecution? CancelLifecycleExecution w
PUT/CreateComponent? CreateComponent w
PUT/CreateContainerRecipe? CreateContainerRecipe w
PUT/CreateDistributionConfiguration? CreateDistributionConfiguration w
PUT/CreateImage? CreateImage w
PUT/CreateImagePipeline? CreateImagePipeline w
PUT/CreateImageRecipe? CreateImageRecipe w
PUT/CreateInfrastructureConfiguration? CreateInfrastructureConfiguration w
PUT/CreateLifecyclePolicy? CreateLifecyclePolicy w
PUT/CreateWorkflow? CreateWorkflow w
PUT/DistributeImage? DistributeImage w
PUT/ImportComponent? ImportComponent w
PUT/ImportDiskImage? ImportDiskImage w
PUT/ImportVmImage? ImportVmImage w
PUT/PutComponentPolicy? PutComponentPolicy w
PUT/PutContainerRecipePolicy? PutContainerRecipePolicy w
PUT/PutImagePolicy? PutImagePolicy w
PUT/PutImageRecipePolicy? PutImageRecipePolicy w
PUT/RetryImage? RetryImage w
PUT/SendWorkflowStepAction? SendWorkflowStepAction w
PUT/StartImagePipelineExecution? StartImagePipelineExecution w
PUT/StartResourceStateUpdate? StartResourceStateUpdate w
PUT/UpdateDistributionConfiguration? UpdateDistributionConfiguration w
PUT/UpdateImagePipeline? UpdateImagePipeline w
PUT/UpdateInfrastructureConfiguration? UpdateInfrastructureConfiguration w
PUT/UpdateLifecyclePolicy? UpdateLifecyclePolicy w
CancelJob w
CreateJob w
GetShippingLabel w
GetStatus r
ListJobs r
UpdateJob w
AddAttributesToFindings w
CreateAssessmentTarget w
CreateAssessmentTemplate w
CreateExclusionsPreview w
CreateResourceGroup w
DeleteAssessmentRun w
DeleteAssessmentTarget w
DeleteAssessmentTemplate w
DescribeAssessmentRuns r
DescribeAssessmentTargets r
DescribeAssessmentTemplates r
DescribeCrossAccountAccessRole r
DescribeExclusions r
DescribeFindings r
DescribeResourceGroups r
DescribeRulesPackages r
GetAssessmentReport r
GetExclusionsPreview r
GetTelemetryMetadata r
ListAssessmentRunAgents r
ListAssessmentRuns r
ListAssessmentTargets r
ListAssessmentTemplates r
ListEventSubscriptions r
ListExclusions r
ListFindings r
ListRulesPackages r
ListTagsForResource r
PreviewAgents w
RegisterCrossAccountAccessRole w
RemoveAttributesFromFindings w
SetTagsForResource w
StartAssessmentRun w
StopAssessmentRun w
SubscribeToEvent w
UnsubscribeFromEvent w
UpdateAssessmentTarget w
POST/scan/sbom? ScanSbom r
DELETE/tags/*? UntagResource w
GET/encryptionkey/get? GetEncryptionKey r
GET/tags/*? ListTagsForResource r
POST/accountpermissions/list? ListAccountPermissions r
POST/cis/scan-configuration/create? CreateCisScanConfiguration w
POST/cis/scan-configuration/delete? DeleteCisScanConfiguration w
POST/cis/scan-configuration/list? ListCisScanConfigurations r
POST/cis/scan-configuration/update? UpdateCisScanConfiguration w
POST/cis/scan-result/check/list? ListCisScanResultsAggregatedByChecks r
POST/cis/scan-result/details/get? GetCisScanResultDetails r
POST/cis/scan-result/resource/list? ListCisScanResultsAggregatedByTargetResource r
POST/cis/scan/list? ListCisScans r
POST/cis/scan/report/get? GetCisScanReport r
POST/cluster/get? GetClustersForImage r
POST/codesecurity/integration/create? CreateCodeSecurityIntegration w
POST/codesecurity/integration/delete? DeleteCodeSecurityIntegration w
POST/codesecurity/integration/get? GetCodeSecurityIntegration r
POST/codesecurity/integration/list? ListCodeSecurityIntegrations r
POST/codesecurity/integration/update? UpdateCodeSecurityIntegration w
POST/codesecurity/scan-configuration/associations/list? ListCodeSecurityScanConfigurationAssociations r
POST/codesecurity/scan-configuration/batch/associate? BatchAssociateCodeSecurityScanConfiguration w
POST/codesecurity/scan-configuration/batch/disassociate? BatchDisassociateCodeSecurityScanConfiguration w
POST/codesecurity/scan-configuration/create? CreateCodeSecurityScanConfiguration w
POST/codesecurity/scan-configuration/delete? DeleteCodeSecurityScanConfiguration w
POST/codesecurity/scan-configuration/get? GetCodeSecurityScanConfiguration r
POST/codesecurity/scan-configuration/list? ListCodeSecurityScanConfigurations r
POST/codesecurity/scan-configuration/update? UpdateCodeSecurityScanConfiguration w
POST/codesecurity/scan/get? GetCodeSecurityScan r
POST/codesecurity/scan/start? StartCodeSecurityScan w
POST/codesnippet/batchget? BatchGetCodeSnippet r
POST/configuration/get? GetConfiguration r
POST/configuration/update? UpdateConfiguration w
POST/connector/create? CreateConnector w
POST/connector/delete? DeleteConnector w
POST/connector/list? ListConnectors r
POST/connector/update? UpdateConnector w
POST/connectorscanconfiguration/update? UpdateConnectorScanConfiguration w
POST/connectorscanconfigurations/list? ListConnectorScanConfigurations r
POST/coverage/list? ListCoverage r
POST/coverage/statistics/list? ListCoverageStatistics r
POST/delegatedadminaccounts/disable? DisableDelegatedAdminAccount w
POST/delegatedadminaccounts/enable? EnableDelegatedAdminAccount w
POST/delegatedadminaccounts/get? GetDelegatedAdminAccount r
POST/delegatedadminaccounts/list? ListDelegatedAdminAccounts r
POST/disable? Disable w
POST/ec2deepinspectionconfiguration/get? GetEc2DeepInspectionConfiguration r
POST/ec2deepinspectionconfiguration/org/update? UpdateOrgEc2DeepInspectionConfiguration w
POST/ec2deepinspectionconfiguration/update? UpdateEc2DeepInspectionConfiguration w
POST/ec2deepinspectionstatus/member/batch/get? BatchGetMemberEc2DeepInspectionStatus r
POST/ec2deepinspectionstatus/member/batch/update? BatchUpdateMemberEc2DeepInspectionStatus w
POST/enable? Enable w
POST/filters/create? CreateFilter w
POST/filters/delete? DeleteFilter w
POST/filters/list? ListFilters r
POST/filters/update? UpdateFilter w
POST/findings/aggregation/list? ListFindingAggregations r
POST/findings/details/batch/get? BatchGetFindingDetails r
POST/findings/list? ListFindings r
POST/freetrialinfo/batchget? BatchGetFreeTrialInfo r
POST/members/associate? AssociateMember w
POST/members/disassociate? DisassociateMember w
POST/members/get? GetMember r
POST/members/list? ListMembers r
POST/organizationconfiguration/describe? DescribeOrganizationConfiguration r
POST/organizationconfiguration/update? UpdateOrganizationConfiguration w
POST/reporting/cancel? CancelFindingsReport w
POST/reporting/create? CreateFindingsReport w
POST/reporting/status/get? GetFindingsReportStatus r
POST/sbomexport/cancel? CancelSbomExport w
POST/sbomexport/create? CreateSbomExport w
POST/sbomexport/get? GetSbomExport r
POST/status/batch/get? BatchGetAccountStatus r
POST/tags/*? TagResource w
POST/usage/list? ListUsageTotals r
POST/vulnerabilities/search? SearchVulnerabilities r
PUT/cissession/health/send? SendCisSessionHealth w
PUT/cissession/start? StartCisSession w
PUT/cissession/stop? StopCisSession w
PUT/cissession/telemetry/send? SendCisSessionTelemetry w
PUT/encryptionkey/reset? ResetEncryptionKey w
PUT/encryptionkey/update? UpdateEncryptionKey w
AcceptConnectionProposal w
CreateConnection w
DeleteConnection w
DescribeConnectionProposal r
GetConnection c
GetEnvironment r
ListAttachPoints r
ListConnections r
ListEnvironments r
ListTagsForResource r
TagResource w
UntagResource w
UpdateConnection w
DELETE/tags/*? UntagResource w
DELETE/v20210603/Monitors/*/Queries/*? StopQuery w
DELETE/v20210603/Monitors/*? DeleteMonitor w
GET/tags/*? ListTagsForResource r
GET/v20210603/InternetEvents/*? GetInternetEvent r
GET/v20210603/InternetEvents? ListInternetEvents r
GET/v20210603/Monitors/*/HealthEvents/*? GetHealthEvent r
GET/v20210603/Monitors/*/HealthEvents? ListHealthEvents r
GET/v20210603/Monitors/*/Queries/*/Results? GetQueryResults r
GET/v20210603/Monitors/*/Queries/*/Status? GetQueryStatus r
GET/v20210603/Monitors/*? GetMonitor r
GET/v20210603/Monitors? ListMonitors r
PATCH/v20210603/Monitors/*? UpdateMonitor w
POST/tags/*? TagResource w
POST/v20210603/Monitors/*/Queries? StartQuery w
POST/v20210603/Monitors? CreateMonitor w
BatchGetInvoiceProfile r
CreateInvoiceUnit w
CreateProcurementPortalPreference w
DeleteInvoiceUnit w
DeleteProcurementPortalPreference w
GetInvoicePDF c
GetInvoiceUnit r
GetProcurementPortalPreference c
ListInvoiceSummaries r
ListInvoiceUnits r
ListProcurementPortalPreferences r
ListProcurementPortalSuppliers r
ListProcurementPortals r
ListTagsForResource r
PutProcurementPortalPreference w
SendProcurementPortalValidation w
TagResource w
UntagResource w
UpdateInvoiceUnit w
UpdateProcurementPortalPreferenceStatus w
VerifyProcurementPortalValidation w
DELETE/audit/configuration? DeleteAccountAuditConfiguration w
DELETE/audit/scheduledaudits/*? DeleteScheduledAudit w
DELETE/authorizer/*? DeleteAuthorizer w
DELETE/billing-groups/*? DeleteBillingGroup w
DELETE/cacertificate/*? DeleteCACertificate w
DELETE/certificate-providers/*? DeleteCertificateProvider w
DELETE/certificates/*? DeleteCertificate w
DELETE/command-executions/*? DeleteCommandExecution w
DELETE/commands/*? DeleteCommand w
DELETE/custom-metric/*? DeleteCustomMetric w
DELETE/default-authorizer? ClearDefaultAuthorizer w
DELETE/destinations/+? DeleteTopicRuleDestination w
DELETE/dimensions/*? DeleteDimension w
DELETE/domainConfigurations/*? DeleteDomainConfiguration w
DELETE/dynamic-thing-groups/*? DeleteDynamicThingGroup w
DELETE/fleet-metric/*? DeleteFleetMetric w
DELETE/job-templates/*? DeleteJobTemplate w
DELETE/jobs/*? DeleteJob w
DELETE/mitigationactions/actions/*? DeleteMitigationAction w
DELETE/otaUpdates/*? DeleteOTAUpdate w
DELETE/packages/*/versions/*/sbom? DisassociateSbomFromPackageVersion w
DELETE/packages/*/versions/*? DeletePackageVersion w
DELETE/packages/*? DeletePackage w
DELETE/policies/*/version/*? DeletePolicyVersion w
DELETE/policies/*? DeletePolicy w
DELETE/principal-policies/*? DetachPrincipalPolicy w
DELETE/provisioning-templates/*/versions/*? DeleteProvisioningTemplateVersion w
DELETE/provisioning-templates/*? DeleteProvisioningTemplate w
DELETE/registrationcode? DeleteRegistrationCode w
DELETE/role-aliases/*? DeleteRoleAlias w
DELETE/rules/*? DeleteTopicRule w
DELETE/security-profiles/*/targets? DetachSecurityProfile w
DELETE/security-profiles/*? DeleteSecurityProfile w
DELETE/streams/*? DeleteStream w
DELETE/thing-groups/*? DeleteThingGroup w
DELETE/thing-types/*? DeleteThingType w
DELETE/things/*/jobs/*/executionNumber/*? DeleteJobExecution w
DELETE/things/*/principals? DetachThingPrincipal w
DELETE/things/*? DeleteThing w
DELETE/v2LoggingLevel? DeleteV2LoggingLevel w
GET/active-violations? ListActiveViolations r
GET/audit/configuration? DescribeAccountAuditConfiguration r
GET/audit/findings/*? DescribeAuditFinding r
GET/audit/mitigationactions/executions? ListAuditMitigationActionsExecutions r
GET/audit/mitigationactions/tasks/*? DescribeAuditMitigationActionsTask r
GET/audit/mitigationactions/tasks? ListAuditMitigationActionsTasks r
GET/audit/relatedResources? ListRelatedResourcesForAuditFinding r
GET/audit/scheduledaudits/*? DescribeScheduledAudit r
GET/audit/scheduledaudits? ListScheduledAudits r
GET/audit/tasks/*? DescribeAuditTask r
GET/audit/tasks? ListAuditTasks r
GET/authorizer/*? DescribeAuthorizer r
GET/authorizers? ListAuthorizers r
GET/behavior-model-training/summaries? GetBehaviorModelTrainingSummaries r
GET/billing-groups/*/things? ListThingsInBillingGroup r
GET/billing-groups/*? DescribeBillingGroup r
GET/billing-groups? ListBillingGroups r
GET/cacertificate/*? DescribeCACertificate r
GET/cacertificates? ListCACertificates r
GET/certificate-providers/*? DescribeCertificateProvider r
GET/certificate-providers? ListCertificateProviders r
GET/certificates-by-ca/*? ListCertificatesByCA r
GET/certificates-out-going? ListOutgoingCertificates r
GET/certificates/*? DescribeCertificate r
GET/certificates? ListCertificates r
GET/command-executions/*? GetCommandExecution r
GET/commands/*? GetCommand r
GET/commands? ListCommands r
GET/confirmdestination/+? ConfirmTopicRuleDestination w
GET/custom-metric/*? DescribeCustomMetric r
GET/custom-metrics? ListCustomMetrics r
GET/default-authorizer? DescribeDefaultAuthorizer r
GET/destinations/+? GetTopicRuleDestination c
GET/destinations? ListTopicRuleDestinations c
GET/detect/mitigationactions/executions? ListDetectMitigationActionsExecutions r
GET/detect/mitigationactions/tasks/*? DescribeDetectMitigationActionsTask r
GET/detect/mitigationactions/tasks? ListDetectMitigationActionsTasks r
GET/dimensions/*? DescribeDimension r
GET/dimensions? ListDimensions r
GET/domainConfigurations/*? DescribeDomainConfiguration r
GET/domainConfigurations? ListDomainConfigurations r
GET/encryption-configuration? DescribeEncryptionConfiguration r
GET/endpoint? DescribeEndpoint r
GET/event-configurations? DescribeEventConfigurations r
GET/fleet-metric/*? DescribeFleetMetric r
GET/fleet-metrics? ListFleetMetrics r
GET/indexing/config? GetIndexingConfiguration r
GET/indices/*? DescribeIndex r
GET/indices? ListIndices r
GET/job-templates/*? DescribeJobTemplate r
GET/job-templates? ListJobTemplates r
GET/jobs/*/job-document? GetJobDocument r
GET/jobs/*/things? ListJobExecutionsForJob r
GET/jobs/*? DescribeJob r
GET/jobs? ListJobs r
GET/loggingOptions? GetLoggingOptions r
GET/managed-job-templates/*? DescribeManagedJobTemplate r
GET/managed-job-templates? ListManagedJobTemplates r
GET/metric-values? ListMetricValues r
GET/mitigationactions/actions/*? DescribeMitigationAction r
GET/mitigationactions/actions? ListMitigationActions r
GET/otaUpdates/*? GetOTAUpdate r
GET/otaUpdates? ListOTAUpdates r
GET/package-configuration? GetPackageConfiguration r
GET/packages/*/versions/*/sbom-validation-results? ListSbomValidationResults r
GET/packages/*/versions/*? GetPackageVersion r
GET/packages/*/versions? ListPackageVersions r
GET/packages/*? GetPackage r
GET/packages? ListPackages r
GET/policies/*/version/*? GetPolicyVersion r
GET/policies/*/version? ListPolicyVersions r
GET/policies/*? GetPolicy r
GET/policies? ListPolicies r
GET/policy-principals? ListPolicyPrincipals r
GET/principal-policies? ListPrincipalPolicies r
GET/principals/things-v2? ListPrincipalThingsV2 r
GET/principals/things? ListPrincipalThings r
GET/provisioning-templates/*/versions/*? DescribeProvisioningTemplateVersion r
GET/provisioning-templates/*/versions? ListProvisioningTemplateVersions r
GET/provisioning-templates/*? DescribeProvisioningTemplate r
GET/provisioning-templates? ListProvisioningTemplates r
GET/registrationcode? GetRegistrationCode w
GET/role-aliases/*? DescribeRoleAlias r
GET/role-aliases? ListRoleAliases r
GET/rules/*? GetTopicRule r
GET/rules? ListTopicRules r
GET/security-profiles-for-target? ListSecurityProfilesForTarget r
GET/security-profiles/*/targets? ListTargetsForSecurityProfile r
GET/security-profiles/*? DescribeSecurityProfile r
GET/security-profiles? ListSecurityProfiles r
GET/streams/*? DescribeStream r
GET/streams? ListStreams r
GET/tags? ListTagsForResource r
GET/thing-groups/*/things? ListThingsInThingGroup r
GET/thing-groups/*? DescribeThingGroup r
GET/thing-groups? ListThingGroups r
GET/thing-registration-tasks/*/reports? ListThingRegistrationTaskReports r
GET/thing-registration-tasks/*? DescribeThingRegistrationTask r
GET/thing-registration-tasks? ListThingRegistrationTasks r
GET/thing-types/*? DescribeThingType r
GET/thing-types? ListThingTypes r
GET/things/*/jobs/*? DescribeJobExecution r
GET/things/*/jobs? ListJobExecutionsForThing r
GET/things/*/principals-v2? ListThingPrincipalsV2 r
GET/things/*/principals? ListThingPrincipals r
GET/things/*/thing-groups? ListThingGroupsForThing r
GET/things/*? DescribeThing r
GET/things? ListThings r
GET/v2LoggingLevel? ListV2LoggingLevels r
GET/v2LoggingOptions? GetV2LoggingOptions r
GET/violation-events? ListViolationEvents r
PATCH/accept-certificate-transfer/*? AcceptCertificateTransfer w
PATCH/audit/configuration? UpdateAccountAuditConfiguration w
PATCH/audit/scheduledaudits/*? UpdateScheduledAudit w
PATCH/audit/suppressions/update? UpdateAuditSuppression w
PATCH/billing-groups/*? UpdateBillingGroup w
PATCH/cancel-certificate-transfer/*? CancelCertificateTransfer w
PATCH/commands/*? UpdateCommand w
PATCH/custom-metric/*? UpdateCustomMetric w
PATCH/destinations? UpdateTopicRuleDestination w
PATCH/dimensions/*? UpdateDimension w
PATCH/dynamic-thing-groups/*? UpdateDynamicThingGroup w
PATCH/encryption-configuration? UpdateEncryptionConfiguration w
PATCH/event-configurations? UpdateEventConfigurations w
PATCH/fleet-metric/*? UpdateFleetMetric w
PATCH/jobs/*? UpdateJob w
PATCH/mitigationactions/actions/*? UpdateMitigationAction w
PATCH/package-configuration? UpdatePackageConfiguration w
PATCH/packages/*/versions/*? UpdatePackageVersion w
PATCH/packages/*? UpdatePackage w
PATCH/policies/*/version/*? SetDefaultPolicyVersion w
PATCH/provisioning-templates/*? UpdateProvisioningTemplate w
PATCH/reject-certificate-transfer/*? RejectCertificateTransfer w
PATCH/rules/*? ReplaceTopicRule w
PATCH/security-profiles/*? UpdateSecurityProfile w
PATCH/thing-groups/*? UpdateThingGroup w
PATCH/thing-types/*? UpdateThingType w
PATCH/things/*? UpdateThing w
PATCH/transfer-certificate/*? TransferCertificate w
POST/attached-policies/*? ListAttachedPolicies r
POST/audit/findings? ListAuditFindings r
POST/audit/mitigationactions/tasks/*? StartAuditMitigationActionsTask w
POST/audit/scheduledaudits/*? CreateScheduledAudit w
POST/audit/suppressions/create? CreateAuditSuppression w
POST/audit/suppressions/delete? DeleteAuditSuppression w
POST/audit/suppressions/describe? DescribeAuditSuppression r
POST/audit/suppressions/list? ListAuditSuppressions r
POST/audit/tasks? StartOnDemandAuditTask w
POST/authorizer/*/test? TestInvokeAuthorizer w
POST/authorizer/*? CreateAuthorizer w
POST/billing-groups/*? CreateBillingGroup w
POST/cacertificate? RegisterCACertificate w
POST/certificate-providers/*? CreateCertificateProvider w
POST/certificate/register-no-ca? RegisterCertificateWithoutCA w
POST/certificate/register? RegisterCertificate w
POST/certificates? CreateCertificateFromCsr w
POST/command-executions? ListCommandExecutions r
POST/custom-metric/*? CreateCustomMetric w
POST/default-authorizer? SetDefaultAuthorizer w
POST/destinations? CreateTopicRuleDestination w
POST/dimensions/*? CreateDimension w
POST/domainConfigurations/*? CreateDomainConfiguration w
POST/dynamic-thing-groups/*? CreateDynamicThingGroup w
POST/effective-policies? GetEffectivePolicies r
POST/indexing/config? UpdateIndexingConfiguration w
POST/indices/buckets? GetBucketsAggregation r
POST/indices/cardinality? GetCardinality r
POST/indices/percentiles? GetPercentiles r
POST/indices/search? SearchIndex r
POST/indices/statistics? GetStatistics r
POST/jobs/*/targets? AssociateTargetsWithJob w
POST/keys-and-certificate? CreateKeysAndCertificate w
POST/loggingOptions? SetLoggingOptions w
POST/mitigationactions/actions/*? CreateMitigationAction w
POST/otaUpdates/*? CreateOTAUpdate w
POST/policies/*/version? CreatePolicyVersion w
POST/policies/*? CreatePolicy w
POST/policy-targets/*? ListTargetsForPolicy r
POST/provisioning-templates/*/provisioning-claim? CreateProvisioningClaim w
POST/provisioning-templates/*/versions? CreateProvisioningTemplateVersion w
POST/provisioning-templates? CreateProvisioningTemplate w
POST/role-aliases/*? CreateRoleAlias w
POST/rules/*/disable? DisableTopicRule w
POST/rules/*/enable? EnableTopicRule w
POST/rules/*? CreateTopicRule w
POST/security-profile-behaviors/validate? ValidateSecurityProfileBehaviors w
POST/security-profiles/*? CreateSecurityProfile w
POST/streams/*? CreateStream w
POST/tags? TagResource w
POST/target-policies/*? DetachPolicy w
POST/test-authorization? TestAuthorization w
POST/thing-groups/*? CreateThingGroup w
POST/thing-registration-tasks? StartThingRegistrationTask w
POST/thing-types/*/deprecate? DeprecateThingType w
POST/thing-types/*? CreateThingType w
POST/things/*/connectivity-data? GetThingConnectivityData r
POST/things/*? CreateThing w
POST/things? RegisterThing w
POST/untag? UntagResource w
POST/v2LoggingLevel? SetV2LoggingLevel w
POST/v2LoggingOptions? SetV2LoggingOptions w
POST/violations/verification-state/*? PutVerificationStateOnViolation w
PUT/audit/mitigationactions/tasks/*/cancel? CancelAuditMitigationActionsTask w
PUT/audit/tasks/*/cancel? CancelAuditTask w
PUT/authorizer/*? UpdateAuthorizer w
PUT/billing-groups/addThingToBillingGroup? AddThingToBillingGroup w
PUT/billing-groups/removeThingFromBillingGroup? RemoveThingFromBillingGroup w
PUT/cacertificate/*? UpdateCACertificate w
PUT/certificate-providers/*? UpdateCertificateProvider w
PUT/certificates/*? UpdateCertificate w
PUT/commands/*? CreateCommand w
PUT/detect/mitigationactions/tasks/*/cancel? CancelDetectMitigationActionsTask w
PUT/detect/mitigationactions/tasks/*? StartDetectMitigationActionsTask w
PUT/domainConfigurations/*? UpdateDomainConfiguration w
PUT/fleet-metric/*? CreateFleetMetric w
PUT/job-templates/*? CreateJobTemplate w
PUT/jobs/*/cancel? CancelJob w
PUT/jobs/*? CreateJob w
PUT/packages/*/versions/*/sbom? AssociateSbomWithPackageVersion w
PUT/packages/*/versions/*? CreatePackageVersion w
PUT/packages/*? CreatePackage w
PUT/principal-policies/*? AttachPrincipalPolicy w
PUT/role-aliases/*? UpdateRoleAlias w
PUT/security-profiles/*/targets? AttachSecurityProfile w
PUT/streams/*? UpdateStream w
PUT/target-policies/*? AttachPolicy w
PUT/thing-groups/addThingToThingGroup? AddThingToThingGroup w
PUT/thing-groups/removeThingFromThingGroup? RemoveThingFromThingGroup w
PUT/thing-groups/updateThingGroupsForThing? UpdateThingGroupsForThing w
PUT/thing-registration-tasks/*/cancel? StopThingRegistrationTask w
PUT/things/*/jobs/*/cancel? CancelJobExecution w
PUT/things/*/principals? AttachThingPrincipal w
DELETE/connections/*? DeleteConnection w
DELETE/things/*/shadow? DeleteThingShadow w
GET/api/things/shadow/ListNamedShadowsForThing/*? ListNamedShadowsForThing r
GET/connections/*/subscriptions? ListSubscriptions w
GET/connections/*? GetConnection w
GET/retainedMessage/*? GetRetainedMessage r
GET/retainedMessage? ListRetainedMessages r
GET/things/*/shadow? GetThingShadow r
POST/connections/*/messages? SendDirectMessage w
POST/things/*/shadow? UpdateThingShadow w
POST/topics/*? Publish w
GET/things/*/jobs/*? DescribeJobExecution r
GET/things/*/jobs? GetPendingJobExecutions r
POST/command-executions? StartCommandExecution w
POST/things/*/jobs/*? UpdateJobExecution w
PUT/things/*/jobs/$next? StartNextPendingJobExecution w
DELETE/account-associations/*? DeleteAccountAssociation w
DELETE/cloud-connectors/*? DeleteCloudConnector w
DELETE/connector-destinations/*? DeleteConnectorDestination w
DELETE/credential-lockers/*? DeleteCredentialLocker w
DELETE/destinations/*? DeleteDestination w
DELETE/event-log-configurations/*? DeleteEventLogConfiguration w
DELETE/managed-things/*? DeleteManagedThing w
DELETE/notification-configurations/*? DeleteNotificationConfiguration w
DELETE/ota-task-configurations/*? DeleteOtaTaskConfiguration w
DELETE/ota-tasks/*? DeleteOtaTask w
DELETE/provisioning-profiles/*? DeleteProvisioningProfile w
DELETE/runtime-log-configurations/*? ResetRuntimeLogConfiguration w
DELETE/tags/*? UntagResource w
GET/account-associations/*? GetAccountAssociation r
GET/account-associations? ListAccountAssociations r
GET/cloud-connectors/*? GetCloudConnector r
GET/cloud-connectors? ListCloudConnectors r
GET/configuration/account/encryption? GetDefaultEncryptionConfiguration r
GET/connector-destinations/*? GetConnectorDestination r
GET/connector-destinations? ListConnectorDestinations r
GET/credential-lockers/*? GetCredentialLocker r
GET/credential-lockers? ListCredentialLockers r
GET/custom-endpoint? GetCustomEndpoint r
GET/destinations/*? GetDestination r
GET/destinations? ListDestinations r
GET/device-discoveries/*/devices? ListDiscoveredDevices r
GET/device-discoveries/*? GetDeviceDiscovery r
GET/device-discoveries? ListDeviceDiscoveries r
GET/event-log-configurations/*? GetEventLogConfiguration r
GET/event-log-configurations? ListEventLogConfigurations r
GET/hub-configuration? GetHubConfiguration r
GET/managed-thing-associations? ListManagedThingAccountAssociations r
GET/managed-thing-schemas/*? ListManagedThingSchemas r
GET/managed-thing-states/*? GetManagedThingState r
GET/managed-things-capabilities/*? GetManagedThingCapabilities r
GET/managed-things-certificate/*? GetManagedThingCertificate r
GET/managed-things-metadata/*? GetManagedThingMetaData r
GET/managed-things/*? GetManagedThing r
GET/managed-things? ListManagedThings r
GET/notification-configurations/*? GetNotificationConfiguration r
GET/notification-configurations? ListNotificationConfigurations r
GET/ota-task-configurations/*? GetOtaTaskConfiguration r
GET/ota-task-configurations? ListOtaTaskConfigurations r
GET/ota-tasks/*/devices? ListOtaTaskExecutions r
GET/ota-tasks/*? GetOtaTask r
GET/ota-tasks? ListOtaTasks r
GET/provisioning-profiles/*? GetProvisioningProfile r
GET/provisioning-profiles? ListProvisioningProfiles r
GET/runtime-log-configurations/*? GetRuntimeLogConfiguration r
GET/schema-versions/*/*? GetSchemaVersion r
GET/schema-versions/*? ListSchemaVersions r
GET/tags/*? ListTagsForResource r
PATCH/event-log-configurations/*? UpdateEventLogConfiguration w
POST/account-associations/*/refresh? StartAccountAssociationRefresh w
POST/account-associations? CreateAccountAssociation w
POST/cloud-connectors? CreateCloudConnector w
POST/configuration/account/encryption? PutDefaultEncryptionConfiguration w
POST/connector-destinations? CreateConnectorDestination w
POST/connector-event/*? SendConnectorEvent w
POST/credential-lockers? CreateCredentialLocker w
POST/custom-endpoint? RegisterCustomEndpoint w
POST/destinations? CreateDestination w
POST/device-discoveries? StartDeviceDiscovery w
POST/event-log-configurations? CreateEventLogConfiguration w
POST/managed-things-command/*? SendManagedThingCommand w
POST/managed-things-connectivity-data/*? GetManagedThingConnectivityData r
POST/managed-things? CreateManagedThing w
POST/notification-configurations? CreateNotificationConfiguration w
POST/ota-task-configurations? CreateOtaTaskConfiguration w
POST/ota-tasks? CreateOtaTask w
POST/provisioning-profiles? CreateProvisioningProfile w
POST/tags/*? TagResource w
PUT/account-associations/*? UpdateAccountAssociation w
PUT/cloud-connectors/*? UpdateCloudConnector w
PUT/connector-destinations/*? UpdateConnectorDestination w
PUT/destinations/*? UpdateDestination w
PUT/hub-configuration? PutHubConfiguration w
PUT/managed-thing-associations/deregister? DeregisterAccountAssociation w
PUT/managed-thing-associations/register? RegisterAccountAssociation w
PUT/managed-things/*? UpdateManagedThing w
PUT/notification-configurations/*? UpdateNotificationConfiguration w
PUT/ota-tasks/*? UpdateOtaTask w
PUT/runtime-log-configurations/*? PutRuntimeLogConfiguration w
DELETE/suiteDefinitions/*? DeleteSuiteDefinition w
DELETE/tags/*? UntagResource w
GET/endpoint? GetEndpoint r
GET/suiteDefinitions/*/suiteRuns/*/report? GetSuiteRunReport c
GET/suiteDefinitions/*/suiteRuns/*? GetSuiteRun r
GET/suiteDefinitions/*? GetSuiteDefinition r
GET/suiteDefinitions? ListSuiteDefinitions r
GET/suiteRuns? ListSuiteRuns r
GET/tags/*? ListTagsForResource r
PATCH/suiteDefinitions/*? UpdateSuiteDefinition w
POST/suiteDefinitions/*/suiteRuns/*/stop? StopSuiteRun w
POST/suiteDefinitions/*/suiteRuns? StartSuiteRun w
POST/suiteDefinitions? CreateSuiteDefinition w
POST/tags/*? TagResource w
AssociateVehicleFleet w
BatchCreateVehicle w
BatchUpdateVehicle w
CreateCampaign w
CreateDecoderManifest w
CreateFleet w
CreateModelManifest w
CreateSignalCatalog w
CreateStateTemplate w
CreateVehicle w
DeleteCampaign w
DeleteDecoderManifest w
DeleteFleet w
DeleteModelManifest w
DeleteSignalCatalog w
DeleteStateTemplate w
DeleteVehicle w
DisassociateVehicleFleet w
GetCampaign r
GetDecoderManifest r
GetEncryptionConfiguration r
GetFleet r
GetLoggingOptions r
GetModelManifest r
GetRegisterAccountStatus r
GetSignalCatalog r
GetStateTemplate r
GetVehicle r
GetVehicleStatus r
ImportDecoderManifest w
ImportSignalCatalog w
ListCampaigns r
ListDecoderManifestNetworkInterfaces r
ListDecoderManifestSignals r
ListDecoderManifests r
ListFleets r
ListFleetsForVehicle r
ListModelManifestNodes r
ListModelManifests r
ListSignalCatalogNodes r
ListSignalCatalogs r
ListStateTemplates r
ListTagsForResource r
ListVehicles r
ListVehiclesInFleet r
PutEncryptionConfiguration w
PutLoggingOptions w
RegisterAccount w
TagResource w
UntagResource w
UpdateCampaign w
UpdateDecoderManifest w
UpdateFleet w
UpdateModelManifest w
UpdateSignalCatalog w
UpdateStateTemplate w
UpdateVehicle w
CloseTunnel w
DescribeTunnel r
ListTagsForResource r
ListTunnels r
OpenTunnel w
RotateTunnelAccessToken w
TagResource w
UntagResource w
DELETE/20200301/gateways/*? DeleteGateway w
DELETE/access-policies/*? DeleteAccessPolicy w
DELETE/asset-models/*/composite-models/*? DeleteAssetModelCompositeModel w
DELETE/asset-models/*/interface/*/asset-model-interface-relationship? DeleteAssetModelInterfaceRelationship w
DELETE/asset-models/*? DeleteAssetModel w
DELETE/assets/*? DeleteAsset w
DELETE/computation-models/*? DeleteComputationModel w
DELETE/dashboards/*? DeleteDashboard w
DELETE/datasets/*? DeleteDataset w
DELETE/portals/*? DeletePortal w
DELETE/projects/*? DeleteProject w
DELETE/tags? UntagResource w
DELETE/workspaces/*/applications/*? DeleteApplication w
DELETE/workspaces/*/pipelines/*? DeletePipeline w
DELETE/workspaces/*/tasks/*? DeleteTask w
DELETE/workspaces/*? DeleteWorkspace w
GET/20200301/gateways/*/capability/*? DescribeGatewayCapabilityConfiguration r
GET/20200301/gateways/*? DescribeGateway r
GET/20200301/gateways? ListGateways r
GET/access-policies/*? DescribeAccessPolicy r
GET/access-policies? ListAccessPolicies r
GET/actions/*? DescribeAction r
GET/actions? ListActions r
GET/applications? ListApplications r
GET/asset-models/*/composite-models/*? DescribeAssetModelCompositeModel r
GET/asset-models/*/composite-models? ListAssetModelCompositeModels r
GET/asset-models/*/composition-relationships? ListCompositionRelationships r
GET/asset-models/*/interface/*/asset-model-interface-relationship? DescribeAssetModelInterfaceRelationship r
GET/asset-models/*/properties? ListAssetModelProperties r
GET/asset-models/*? DescribeAssetModel r
GET/asset-models? ListAssetModels r
GET/assets/*/assetRelationships? ListAssetRelationships r
GET/assets/*/composite-models/*? DescribeAssetCompositeModel r
GET/assets/*/hierarchies? ListAssociatedAssets r
GET/assets/*/properties/*? DescribeAssetProperty r
GET/assets/*/properties? ListAssetProperties r
GET/assets/*? DescribeAsset r
GET/assets? ListAssets r
GET/computation-models/*/execution-summary? DescribeComputationModelExecutionSummary r
GET/computation-models/*/resolve-to-resources? ListComputationModelResolveToResources r
GET/computation-models/*? DescribeComputationModel r
GET/computation-models? ListComputationModels r
GET/configuration/account/encryption? DescribeDefaultEncryptionConfiguration r
GET/configuration/account/storage? DescribeStorageConfiguration r
GET/dashboards/*? DescribeDashboard r
GET/dashboards? ListDashboards r
GET/datasets/*/data-segment-relationships? ListDatasetDataSegmentRelationships r
GET/datasets/*/data-segments? ListDatasetDataSegments r
GET/datasets/*? DescribeDataset r
GET/datasets? ListDatasets r
GET/executions/*? DescribeExecution r
GET/executions? ListExecutions r
GET/interface/*/asset-models? ListInterfaceRelationships r
GET/jobs/*? DescribeBulkImportJob r
GET/jobs? ListBulkImportJobs r
GET/logging? DescribeLoggingOptions r
GET/portals/*? DescribePortal r
GET/portals? ListPortals r
GET/projects/*/assets? ListProjectAssets r
GET/projects/*? DescribeProject r
GET/projects? ListProjects r
GET/properties/aggregates? GetAssetPropertyAggregates r
GET/properties/history? GetAssetPropertyValueHistory r
GET/properties/interpolated? GetInterpolatedAssetPropertyValues r
GET/properties/latest? GetAssetPropertyValue r
GET/tags? ListTagsForResource r
GET/timeseries/describe? DescribeTimeSeries r
GET/timeseries? ListTimeSeries r
GET/workspaces/*/applications/*? DescribeApplication r
GET/workspaces/*/dataset-export-jobs/*? DescribeDatasetExportJob r
GET/workspaces/*/dataset-export-jobs? ListDatasetExportJobs r
GET/workspaces/*/enrichment-jobs/*? DescribeEnrichmentJob r
GET/workspaces/*/enrichment-jobs? ListEnrichmentJobs r
GET/workspaces/*/pipelines/*/executions/*? DescribePipelineExecution r
GET/workspaces/*/pipelines/*/executions? ListPipelineExecutions r
GET/workspaces/*/pipelines/*? DescribePipeline r
GET/workspaces/*/pipelines? ListPipelines r
GET/workspaces/*/queries/*/results? GetQueryResults r
GET/workspaces/*/queries/*? DescribeQuery r
GET/workspaces/*/queries? ListQueries r
GET/workspaces/*/searches/*/results? GetSearchResults r
GET/workspaces/*/searches/*? DescribeSearch r
GET/workspaces/*/tasks/*? DescribeTask r
GET/workspaces/*/tasks? ListTasks r
GET/workspaces/*? DescribeWorkspace r
GET/workspaces? ListWorkspaces r
POST/20200301/gateways/*/capability? UpdateGatewayCapabilityConfiguration w
POST/20200301/gateways? CreateGateway w
POST/access-policies? CreateAccessPolicy w
POST/actions? ExecuteAction w
POST/applications? CreateApplication w
POST/asset-models/*/composite-models? CreateAssetModelCompositeModel w
POST/asset-models? CreateAssetModel w
POST/assets/*/associate? AssociateAssets w
POST/assets/*/disassociate? DisassociateAssets w
POST/assets? CreateAsset w
POST/assistant/invocation? InvokeAssistant w
POST/computation-models/*? UpdateComputationModel w
POST/computation-models/data-binding-usages? ListComputationModelDataBindingUsages r
POST/computation-models? CreateComputationModel w
POST/configuration/account/encryption? PutDefaultEncryptionConfiguration w
POST/configuration/account/storage? PutStorageConfiguration w
POST/dashboards? CreateDashboard w
POST/datasets/*/data-segments/associate? BatchAssociateDataSegmentsToDataset w
POST/datasets/*/data-segments/batch-delete? BatchDeleteDatasetDataSegments w
POST/datasets/*/data-segments/disassociate? BatchDisassociateDataSegmentsFromDataset w
POST/datasets? CreateDataset w
POST/jobs? CreateBulkImportJob w
POST/portals? CreatePortal w
POST/projects/*/assets/associate? BatchAssociateProjectAssets w
POST/projects/*/assets/disassociate? BatchDisassociateProjectAssets w
POST/projects? CreateProject w
POST/properties/batch/aggregates? BatchGetAssetPropertyAggregates r
POST/properties/batch/history? BatchGetAssetPropertyValueHistory r
POST/properties/batch/latest? BatchGetAssetPropertyValue r
POST/properties? BatchPutAssetPropertyValue w
POST/queries/execution? ExecuteQuery w
POST/tags? TagResource w
POST/timeseries/associate? AssociateTimeSeriesToAssetProperty w
POST/timeseries/delete? DeleteTimeSeries w
POST/timeseries/disassociate? DisassociateTimeSeriesFromAssetProperty w
POST/workspaces/*/dataset-export-jobs? CreateDatasetExportJob w
POST/workspaces/*/enrichment-jobs/*/cancel? CancelEnrichmentJob w
POST/workspaces/*/enrichment-jobs? CreateEnrichmentJob w
POST/workspaces/*/get-capture-data? GetCaptureData r
POST/workspaces/*/pipelines/*/executions/*/cancel? CancelPipelineExecution w
POST/workspaces/*/pipelines/*/executions? StartPipelineExecution w
POST/workspaces/*/pipelines? CreatePipeline w
POST/workspaces/*/queries/*/cancel? CancelQuery w
POST/workspaces/*/queries? StartQuery w
POST/workspaces/*/searches/list? ListSearches r
POST/workspaces/*/searches? StartSearch w
POST/workspaces/*/tasks? CreateTask w
POST/workspaces? CreateWorkspace w
PUT/20200301/gateways/*? UpdateGateway w
PUT/access-policies/*? UpdateAccessPolicy w
PUT/asset-models/*/composite-models/*? UpdateAssetModelCompositeModel w
PUT/asset-models/*/interface/*/asset-model-interface-relationship? PutAssetModelInterfaceRelationship w
PUT/asset-models/*? UpdateAssetModel w
PUT/assets/*/properties/*? UpdateAssetProperty w
PUT/assets/*? UpdateAsset w
PUT/dashboards/*? UpdateDashboard w
PUT/datasets/*? UpdateDataset w
PUT/logging? PutLoggingOptions w
PUT/portals/*? UpdatePortal w
PUT/projects/*? UpdateProject w
PUT/workspaces/*/pipelines/*? UpdatePipeline w
PUT/workspaces/*/tasks/*? UpdateTask w
PUT/workspaces/*? UpdateWorkspace w
AssociateEntityToThing w
CreateFlowTemplate w
CreateSystemInstance w
CreateSystemTemplate w
DeleteFlowTemplate w
DeleteNamespace w
DeleteSystemInstance w
DeleteSystemTemplate w
DeploySystemInstance w
DeprecateFlowTemplate w
DeprecateSystemTemplate w
DescribeNamespace r
DissociateEntityFromThing w
GetEntities r
GetFlowTemplate r
GetFlowTemplateRevisions r
GetNamespaceDeletionStatus r
GetSystemInstance r
GetSystemTemplate r
GetSystemTemplateRevisions r
GetUploadStatus r
ListFlowExecutionMessages r
ListTagsForResource r
SearchEntities r
SearchFlowExecutions r
SearchFlowTemplates r
SearchSystemInstances r
SearchSystemTemplates r
SearchThings r
TagResource w
UndeploySystemInstance w
UntagResource w
UpdateFlowTemplate w
UpdateSystemTemplate w
UploadEntityDefinitions w
DELETE/tags? UntagResource w
DELETE/workspaces/*/component-types/*? DeleteComponentType w
DELETE/workspaces/*/entities/*? DeleteEntity w
DELETE/workspaces/*/scenes/*? DeleteScene w
DELETE/workspaces/*/sync-jobs/*? DeleteSyncJob w
DELETE/workspaces/*? DeleteWorkspace w
GET/metadata-transfer-jobs/*? GetMetadataTransferJob r
GET/pricingplan? GetPricingPlan r
GET/sync-jobs/*? GetSyncJob r
GET/workspaces/*/component-types/*? GetComponentType r
GET/workspaces/*/entities/*? GetEntity r
GET/workspaces/*/scenes/*? GetScene r
GET/workspaces/*? GetWorkspace r
POST/metadata-transfer-jobs-list? ListMetadataTransferJobs r
POST/metadata-transfer-jobs? CreateMetadataTransferJob w
POST/pricingplan? UpdatePricingPlan w
POST/queries/execution? ExecuteQuery w
POST/tags-list? ListTagsForResource r
POST/tags? TagResource w
POST/workspaces-list? ListWorkspaces r
POST/workspaces/*/component-types-list? ListComponentTypes r
POST/workspaces/*/component-types/*? CreateComponentType w
POST/workspaces/*/entities-list? ListEntities r
POST/workspaces/*/entities/*/components-list? ListComponents r
POST/workspaces/*/entities? CreateEntity w
POST/workspaces/*/entity-properties/history? GetPropertyValueHistory r
POST/workspaces/*/entity-properties/value? GetPropertyValue r
POST/workspaces/*/entity-properties? BatchPutPropertyValues w
POST/workspaces/*/properties-list? ListProperties r
POST/workspaces/*/scenes-list? ListScenes r
POST/workspaces/*/scenes? CreateScene w
POST/workspaces/*/sync-jobs-list? ListSyncJobs r
POST/workspaces/*/sync-jobs/*/resources-list? ListSyncResources r
POST/workspaces/*/sync-jobs/*? CreateSyncJob w
POST/workspaces/*? CreateWorkspace w
PUT/metadata-transfer-jobs/*/cancel? CancelMetadataTransferJob w
PUT/workspaces/*/component-types/*? UpdateComponentType w
PUT/workspaces/*/entities/*? UpdateEntity w
PUT/workspaces/*/scenes/*? UpdateScene w
PUT/workspaces/*? UpdateWorkspace w
DELETE/destinations/*? DeleteDestination w
DELETE/device-profiles/*? DeleteDeviceProfile w
DELETE/fuota-tasks/*/multicast-groups/*? DisassociateMulticastGroupFromFuotaTask w
DELETE/fuota-tasks/*/wireless-devices/*? DisassociateWirelessDeviceFromFuotaTask w
DELETE/fuota-tasks/*? DeleteFuotaTask w
DELETE/log-levels/*? ResetResourceLogLevel w
DELETE/log-levels? ResetAllResourceLogLevels w
DELETE/multicast-groups/*/session? CancelMulticastGroupSession w
DELETE/multicast-groups/*/wireless-devices/*? DisassociateWirelessDeviceFromMulticastGroup w
DELETE/multicast-groups/*? DeleteMulticastGroup w
DELETE/network-analyzer-configurations/*? DeleteNetworkAnalyzerConfiguration w
DELETE/partner-accounts/*? DisassociateAwsAccountFromPartnerAccount w
DELETE/service-profiles/*? DeleteServiceProfile w
DELETE/tags? UntagResource w
DELETE/wireless-devices/*/data? DeleteQueuedMessages w
DELETE/wireless-devices/*/thing? DisassociateWirelessDeviceFromThing w
DELETE/wireless-devices/*? DeleteWirelessDevice w
DELETE/wireless-gateway-task-definitions/*? DeleteWirelessGatewayTaskDefinition w
DELETE/wireless-gateways/*/certificate? DisassociateWirelessGatewayFromCertificate w
DELETE/wireless-gateways/*/tasks? DeleteWirelessGatewayTask w
DELETE/wireless-gateways/*/thing? DisassociateWirelessGatewayFromThing w
DELETE/wireless-gateways/*? DeleteWirelessGateway w
DELETE/wireless_device_import_task/*? DeleteWirelessDeviceImportTask w
GET/destinations/*? GetDestination r
GET/destinations? ListDestinations r
GET/device-profiles/*? GetDeviceProfile r
GET/device-profiles? ListDeviceProfiles r
GET/event-configurations-resource-types? GetEventConfigurationByResourceTypes r
GET/event-configurations/*? GetResourceEventConfiguration r
GET/event-configurations? ListEventConfigurations r
GET/fuota-tasks/*/multicast-groups? ListMulticastGroupsByFuotaTask r
GET/fuota-tasks/*? GetFuotaTask r
GET/fuota-tasks? ListFuotaTasks r
GET/log-levels/*? GetResourceLogLevel r
GET/log-levels? GetLogLevelsByResourceTypes r
GET/metric-configuration? GetMetricConfiguration r
GET/multicast-groups/*/session? GetMulticastGroupSession r
GET/multicast-groups/*? GetMulticastGroup r
GET/multicast-groups? ListMulticastGroups r
GET/network-analyzer-configurations/*? GetNetworkAnalyzerConfiguration r
GET/network-analyzer-configurations? ListNetworkAnalyzerConfigurations r
GET/partner-accounts/*? GetPartnerAccount r
GET/partner-accounts? ListPartnerAccounts r
GET/position-configurations/*? GetPositionConfiguration r
GET/position-configurations? ListPositionConfigurations r
GET/positions/*? GetPosition r
GET/resource-positions/*? GetResourcePosition r
GET/service-endpoint? GetServiceEndpoint r
GET/service-profiles/*? GetServiceProfile r
GET/service-profiles? ListServiceProfiles r
GET/tags? ListTagsForResource r
GET/wireless-devices/*/data? ListQueuedMessages r
GET/wireless-devices/*/statistics? GetWirelessDeviceStatistics r
GET/wireless-devices/*? GetWirelessDevice r
GET/wireless-devices? ListWirelessDevices r
GET/wireless-gateway-task-definitions/*? GetWirelessGatewayTaskDefinition r
GET/wireless-gateway-task-definitions? ListWirelessGatewayTaskDefinitions r
GET/wireless-gateways/*/certificate? GetWirelessGatewayCertificate r
GET/wireless-gateways/*/firmware-information? GetWirelessGatewayFirmwareInformation r
GET/wireless-gateways/*/statistics? GetWirelessGatewayStatistics r
GET/wireless-gateways/*/tasks? GetWirelessGatewayTask r
GET/wireless-gateways/*? GetWirelessGateway r
GET/wireless-gateways? ListWirelessGateways r
GET/wireless_device_import_task/*? GetWirelessDeviceImportTask r
GET/wireless_device_import_task? ListDevicesForWirelessDeviceImportTask r
GET/wireless_device_import_tasks? ListWirelessDeviceImportTasks r
PATCH/destinations/*? UpdateDestination w
PATCH/event-configurations-resource-types? UpdateEventConfigurationByResourceTypes w
PATCH/event-configurations/*? UpdateResourceEventConfiguration w
PATCH/fuota-tasks/*? UpdateFuotaTask w
PATCH/multicast-groups/*/bulk? StartBulkAssociateWirelessDeviceWithMulticastGroup w
PATCH/multicast-groups/*? UpdateMulticastGroup w
PATCH/network-analyzer-configurations/*? UpdateNetworkAnalyzerConfiguration w
PATCH/partner-accounts/*? UpdatePartnerAccount w
PATCH/positions/*? UpdatePosition w
PATCH/resource-positions/*? UpdateResourcePosition w
PATCH/wireless-devices/*/deregister? DeregisterWirelessDevice w
PATCH/wireless-devices/*? UpdateWirelessDevice w
PATCH/wireless-gateways/*? UpdateWirelessGateway w
PATCH/wireless_device_import_task/*? UpdateWirelessDeviceImportTask w
POST/destinations? CreateDestination w
POST/device-profiles? CreateDeviceProfile w
POST/fuota-tasks? CreateFuotaTask w
POST/log-levels? UpdateLogLevelsByResourceTypes w
POST/metrics? GetMetrics r
POST/multicast-groups/*/bulk? StartBulkDisassociateWirelessDeviceFromMulticastGroup w
POST/multicast-groups/*/data? SendDataToMulticastGroup w
POST/multicast-groups? CreateMulticastGroup w
POST/network-analyzer-configurations? CreateNetworkAnalyzerConfiguration w
POST/partner-accounts? AssociateAwsAccountWithPartnerAccount w
POST/position-estimate? GetPositionEstimate r
POST/service-profiles? CreateServiceProfile w
POST/tags? TagResource w
POST/wireless-devices/*/data? SendDataToWirelessDevice w
POST/wireless-devices/*/test? TestWirelessDevice w
POST/wireless-devices? CreateWirelessDevice w
POST/wireless-gateway-task-definitions? CreateWirelessGatewayTaskDefinition w
POST/wireless-gateways/*/tasks? CreateWirelessGatewayTask w
POST/wireless-gateways? CreateWirelessGateway w
POST/wireless_device_import_task? StartWirelessDeviceImportTask w
POST/wireless_single_device_import_task? StartSingleWirelessDeviceImportTask w
PUT/fuota-tasks/*/multicast-group? AssociateMulticastGroupWithFuotaTask w
PUT/fuota-tasks/*/wireless-device? AssociateWirelessDeviceWithFuotaTask w
PUT/fuota-tasks/*? StartFuotaTask w
PUT/log-levels/*? PutResourceLogLevel w
PUT/metric-configuration? UpdateMetricConfiguration w
PUT/multicast-groups/*/session? StartMulticastGroupSession w
PUT/multicast-groups/*/wireless-device? AssociateWirelessDeviceWithMulticastGroup w
PUT/position-configurations/*? PutPositionConfiguration w
PUT/wireless-devices/*/thing? AssociateWirelessDeviceWithThing w
PUT/wireless-gateways/*/certificate? AssociateWirelessGatewayWithCertificate w
PUT/wireless-gateways/*/thing? AssociateWirelessGatewayWithThing w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/BatchGetChannel? BatchGetChannel c
POST/BatchGetStreamKey? BatchGetStreamKey c
POST/BatchStartViewerSessionRevocation? BatchStartViewerSessionRevocation w
POST/CreateAdConfiguration? CreateAdConfiguration w
POST/CreateChannel? CreateChannel w
POST/CreatePlaybackRestrictionPolicy? CreatePlaybackRestrictionPolicy w
POST/CreateRecordingConfiguration? CreateRecordingConfiguration w
POST/CreateStreamKey? CreateStreamKey w
POST/DeleteAdConfiguration? DeleteAdConfiguration w
POST/DeleteChannel? DeleteChannel w
POST/DeletePlaybackKeyPair? DeletePlaybackKeyPair w
POST/DeletePlaybackRestrictionPolicy? DeletePlaybackRestrictionPolicy w
POST/DeleteRecordingConfiguration? DeleteRecordingConfiguration w
POST/DeleteStreamKey? DeleteStreamKey w
POST/GetAdConfiguration? GetAdConfiguration r
POST/GetChannel? GetChannel c
POST/GetPlaybackKeyPair? GetPlaybackKeyPair r
POST/GetPlaybackRestrictionPolicy? GetPlaybackRestrictionPolicy r
POST/GetRecordingConfiguration? GetRecordingConfiguration r
POST/GetStream? GetStream r
POST/GetStreamKey? GetStreamKey c
POST/GetStreamSession? GetStreamSession c
POST/ImportPlaybackKeyPair? ImportPlaybackKeyPair w
POST/InsertAdBreak? InsertAdBreak w
POST/ListAdConfigurations? ListAdConfigurations r
POST/ListChannels? ListChannels r
POST/ListPlaybackKeyPairs? ListPlaybackKeyPairs r
POST/ListPlaybackRestrictionPolicies? ListPlaybackRestrictionPolicies r
POST/ListRecordingConfigurations? ListRecordingConfigurations r
POST/ListStreamKeys? ListStreamKeys r
POST/ListStreamSessions? ListStreamSessions r
POST/ListStreams? ListStreams r
POST/PutMetadata? PutMetadata w
POST/StartViewerSessionRevocation? StartViewerSessionRevocation w
POST/StopStream? StopStream w
POST/UpdateAdConfiguration? UpdateAdConfiguration w
POST/UpdateChannel? UpdateChannel w
POST/UpdatePlaybackRestrictionPolicy? UpdatePlaybackRestrictionPolicy w
POST/tags/*? TagResource w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/CreateEncoderConfiguration? CreateEncoderConfiguration w
POST/CreateIngestConfiguration? CreateIngestConfiguration w
POST/CreateParticipantToken? CreateParticipantToken w
POST/CreateStage? CreateStage w
POST/CreateStorageConfiguration? CreateStorageConfiguration w
POST/DeleteEncoderConfiguration? DeleteEncoderConfiguration w
POST/DeleteIngestConfiguration? DeleteIngestConfiguration w
POST/DeletePublicKey? DeletePublicKey w
POST/DeleteStage? DeleteStage w
POST/DeleteStorageConfiguration? DeleteStorageConfiguration w
POST/DisconnectParticipant? DisconnectParticipant w
POST/GetComposition? GetComposition r
POST/GetEncoderConfiguration? GetEncoderConfiguration r
POST/GetIngestConfiguration? GetIngestConfiguration c
POST/GetParticipant? GetParticipant r
POST/GetPublicKey? GetPublicKey r
POST/GetStage? GetStage r
POST/GetStageSession? GetStageSession r
POST/GetStorageConfiguration? GetStorageConfiguration r
POST/ImportPublicKey? ImportPublicKey w
POST/ListCompositions? ListCompositions r
POST/ListEncoderConfigurations? ListEncoderConfigurations r
POST/ListIngestConfigurations? ListIngestConfigurations r
POST/ListParticipantEvents? ListParticipantEvents r
POST/ListParticipantReplicas? ListParticipantReplicas r
POST/ListParticipants? ListParticipants r
POST/ListPublicKeys? ListPublicKeys r
POST/ListStageSessions? ListStageSessions r
POST/ListStages? ListStages r
POST/ListStorageConfigurations? ListStorageConfigurations r
POST/StartComposition? StartComposition w
POST/StartParticipantReplication? StartParticipantReplication w
POST/StopComposition? StopComposition w
POST/StopParticipantReplication? StopParticipantReplication w
POST/UpdateIngestConfiguration? UpdateIngestConfiguration w
POST/UpdateStage? UpdateStage w
POST/tags/*? TagResource w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/CreateChatToken? CreateChatToken w
POST/CreateLoggingConfiguration? CreateLoggingConfiguration w
POST/CreateRoom? CreateRoom w
POST/DeleteLoggingConfiguration? DeleteLoggingConfiguration w
POST/DeleteMessage? DeleteMessage w
POST/DeleteRoom? DeleteRoom w
POST/DisconnectUser? DisconnectUser w
POST/GetLoggingConfiguration? GetLoggingConfiguration r
POST/GetRoom? GetRoom r
POST/ListLoggingConfigurations? ListLoggingConfigurations r
POST/ListRooms? ListRooms r
POST/SendEvent? SendEvent w
POST/UpdateLoggingConfiguration? UpdateLoggingConfiguration w
POST/UpdateRoom? UpdateRoom w
POST/tags/*? TagResource w
DELETE/replication/v1/replicators/*? DeleteReplicator w
DELETE/v1/clusters/*/channels/*? DeleteChannel w
DELETE/v1/clusters/*/policy? DeleteClusterPolicy w
DELETE/v1/clusters/*/topics/*? DeleteTopic w
DELETE/v1/clusters/*? DeleteCluster w
DELETE/v1/configurations/*? DeleteConfiguration w
DELETE/v1/tags/*? UntagResource w
DELETE/v1/vpc-connection/*? DeleteVpcConnection w
GET/api/v2/clusters/*/operations? ListClusterOperationsV2 r
GET/api/v2/clusters/*? DescribeClusterV2 r
GET/api/v2/clusters? ListClustersV2 r
GET/api/v2/operations/*? DescribeClusterOperationV2 r
GET/replication/v1/replicators/*? DescribeReplicator r
GET/replication/v1/replicators? ListReplicators r
GET/v1/clusters/*/bootstrap-brokers? GetBootstrapBrokers r
GET/v1/clusters/*/channels/*? DescribeChannel r
GET/v1/clusters/*/channels? ListChannels r
GET/v1/clusters/*/client-vpc-connections? ListClientVpcConnections r
GET/v1/clusters/*/nodes? ListNodes r
GET/v1/clusters/*/operations? ListClusterOperations r
GET/v1/clusters/*/policy? GetClusterPolicy r
GET/v1/clusters/*/scram-secrets? ListScramSecrets r
GET/v1/clusters/*/topics/*/partitions? DescribeTopicPartitions r
GET/v1/clusters/*/topics/*? DescribeTopic r
GET/v1/clusters/*/topics? ListTopics r
GET/v1/clusters/*? DescribeCluster r
GET/v1/clusters? ListClusters r
GET/v1/compatible-kafka-versions? GetCompatibleKafkaVersions r
GET/v1/configurations/*/revisions/*? DescribeConfigurationRevision r
GET/v1/configurations/*/revisions? ListConfigurationRevisions r
GET/v1/configurations/*? DescribeConfiguration r
GET/v1/configurations? ListConfigurations r
GET/v1/kafka-versions? ListKafkaVersions r
GET/v1/operations/*? DescribeClusterOperation r
GET/v1/tags/*? ListTagsForResource r
GET/v1/vpc-connection/*? DescribeVpcConnection r
GET/v1/vpc-connections? ListVpcConnections r
PATCH/v1/clusters/*/scram-secrets? BatchDisassociateScramSecret w
PATCH/v1/clusters/*/security? UpdateSecurity w
POST/api/v2/clusters? CreateClusterV2 w
POST/replication/v1/replicators? CreateReplicator w
POST/v1/clusters/*/channels? CreateChannel w
POST/v1/clusters/*/scram-secrets? BatchAssociateScramSecret w
POST/v1/clusters/*/topics? CreateTopic w
POST/v1/clusters? CreateCluster w
POST/v1/configurations? CreateConfiguration w
POST/v1/tags/*? TagResource w
POST/v1/vpc-connection? CreateVpcConnection w
PUT/replication/v1/replicators/*/replication-info? UpdateReplicationInfo w
PUT/v1/clusters/*/channels/*? UpdateChannel w
PUT/v1/clusters/*/client-vpc-connection? RejectClientVpcConnection w
PUT/v1/clusters/*/configuration? UpdateClusterConfiguration w
PUT/v1/clusters/*/connectivity? UpdateConnectivity w
PUT/v1/clusters/*/monitoring? UpdateMonitoring w
PUT/v1/clusters/*/nodes/count? UpdateBrokerCount w
PUT/v1/clusters/*/nodes/storage? UpdateBrokerStorage w
PUT/v1/clusters/*/nodes/type? UpdateBrokerType w
PUT/v1/clusters/*/policy? PutClusterPolicy w
PUT/v1/clusters/*/rebalancing? UpdateRebalancing w
PUT/v1/clusters/*/reboot-broker? RebootBroker w
PUT/v1/clusters/*/storage? UpdateStorage w
PUT/v1/clusters/*/topics/*? UpdateTopic w
PUT/v1/clusters/*/version? UpdateClusterKafkaVersion w
PUT/v1/configurations/*? UpdateConfiguration w
DELETE/v1/connectors/*? DeleteConnector w
DELETE/v1/custom-plugins/*? DeleteCustomPlugin w
DELETE/v1/tags/*? UntagResource w
DELETE/v1/worker-configurations/*? DeleteWorkerConfiguration w
GET/v1/connectorOperations/*? DescribeConnectorOperation r
GET/v1/connectors/*/operations? ListConnectorOperations r
GET/v1/connectors/*? DescribeConnector r
GET/v1/connectors? ListConnectors r
GET/v1/custom-plugins/*? DescribeCustomPlugin r
GET/v1/custom-plugins? ListCustomPlugins r
GET/v1/tags/*? ListTagsForResource r
GET/v1/worker-configurations/*? DescribeWorkerConfiguration r
GET/v1/worker-configurations? ListWorkerConfigurations r
POST/v1/connectors/*/restart? RestartConnector w
POST/v1/connectors? CreateConnector w
POST/v1/custom-plugins? CreateCustomPlugin w
POST/v1/tags/*? TagResource w
POST/v1/worker-configurations? CreateWorkerConfiguration w
PUT/v1/connectors/*? UpdateConnector w
AssociateEntitiesToExperience w
AssociatePersonasToEntities w
BatchDeleteDocument w
BatchDeleteFeaturedResultsSet w
BatchGetDocumentStatus r
BatchPutDocument w
ClearQuerySuggestions w
CreateAccessControlConfiguration w
CreateDataSource w
CreateExperience w
CreateFaq w
CreateFeaturedResultsSet w
CreateIndex w
CreateQuerySuggestionsBlockList w
CreateThesaurus w
DeleteAccessControlConfiguration w
DeleteDataSource w
DeleteExperience w
DeleteFaq w
DeleteIndex w
DeletePrincipalMapping w
DeleteQuerySuggestionsBlockList w
DeleteThesaurus w
DescribeAccessControlConfiguration r
DescribeDataSource r
DescribeExperience r
DescribeFaq r
DescribeFeaturedResultsSet r
DescribeIndex r
DescribePrincipalMapping r
DescribeQuerySuggestionsBlockList r
DescribeQuerySuggestionsConfig r
DescribeThesaurus r
DisassociateEntitiesFromExperience w
DisassociatePersonasFromEntities w
GetQuerySuggestions r
GetSnapshots r
ListAccessControlConfigurations r
ListDataSourceSyncJobs r
ListDataSources r
ListEntityPersonas r
ListExperienceEntities r
ListExperiences r
ListFaqs r
ListFeaturedResultsSets r
ListGroupsOlderThanOrderingId r
ListIndices r
ListQuerySuggestionsBlockLists r
ListTagsForResource r
ListThesauri r
PutPrincipalMapping w
Query r
Retrieve w
StartDataSourceSyncJob w
StopDataSourceSyncJob w
SubmitFeedback w
TagResource w
UntagResource w
UpdateAccessControlConfiguration w
UpdateDataSource w
UpdateExperience w
UpdateFeaturedResultsSet w
UpdateIndex w
UpdateQuerySuggestionsBlockList w
UpdateQuerySuggestionsConfig w
UpdateThesaurus w
CreateRescoreExecutionPlan w
DeleteRescoreExecutionPlan w
DescribeRescoreExecutionPlan r
ListRescoreExecutionPlans r
ListTagsForResource r
Rescore w
TagResource w
UntagResource w
UpdateRescoreExecutionPlan w
CreateKeyspace w
CreateTable w
CreateType w
DeleteKeyspace w
DeleteTable w
DeleteType w
GetKeyspace r
GetTable r
GetTableAutoScalingSettings r
GetType r
ListKeyspaces r
ListTables r
ListTagsForResource r
ListTypes r
RestoreTable w
TagResource w
UntagResource w
UpdateKeyspace w
UpdateTable w
GetRecords r
GetShardIterator r
GetStream r
ListStreams r
AddTagsToStream w
CreateChannel w
CreateStream w
DecreaseStreamRetentionPeriod w
DeleteChannel w
DeleteResourcePolicy w
DeleteStream w
DeregisterStreamConsumer w
DescribeAccountSettings r
DescribeChannel r
DescribeLimits r
DescribeStream r
DescribeStreamConsumer r
DescribeStreamSummary r
DisableEnhancedMonitoring w
EnableEnhancedMonitoring w
GetRecords r
GetResourcePolicy r
GetShardIterator r
IncreaseStreamRetentionPeriod w
ListChannels r
ListShards r
ListStreamConsumers r
ListStreams r
ListTagsForResource r
ListTagsForStream r
MergeShards w
PutRecord w
PutRecords w
PutResourcePolicy w
RegisterStreamConsumer w
RemoveTagsFromStream w
SplitShard w
StartStreamEncryption w
StopStreamEncryption w
SubscribeToShard w
TagResource w
UntagResource w
UpdateAccountSettings w
UpdateChannel w
UpdateMaxRecordSize w
UpdateShardCount w
UpdateStreamMode w
UpdateStreamRecordDistributionStrategy w
UpdateStreamWarmThroughput w
POST/getClip? GetClip r
POST/getDASHStreamingSessionURL? GetDASHStreamingSessionURL c
POST/getHLSStreamingSessionURL? GetHLSStreamingSessionURL c
POST/getImages? GetImages r
POST/getMediaForFragmentList? GetMediaForFragmentList r
POST/listFragments? ListFragments r
POST/getMedia? GetMedia r
POST/v1/get-ice-server-config? GetIceServerConfig c
POST/v1/send-alexa-offer-to-master? SendAlexaOfferToMaster w
POST/joinStorageSession? JoinStorageSession w
POST/joinStorageSessionAsViewer? JoinStorageSessionAsViewer w
AddApplicationCloudWatchLoggingOption w
AddApplicationInput w
AddApplicationInputProcessingConfiguration w
AddApplicationOutput w
AddApplicationReferenceDataSource w
CreateApplication w
DeleteApplication w
DeleteApplicationCloudWatchLoggingOption w
DeleteApplicationInputProcessingConfiguration w
DeleteApplicationOutput w
DeleteApplicationReferenceDataSource w
DescribeApplication r
DiscoverInputSchema w
ListApplications r
ListTagsForResource r
StartApplication w
StopApplication w
TagResource w
UntagResource w
UpdateApplication w
AddApplicationCloudWatchLoggingOption w
AddApplicationInput w
AddApplicationInputProcessingConfiguration w
AddApplicationOutput w
AddApplicationReferenceDataSource w
AddApplicationVpcConfiguration w
CreateApplication w
CreateApplicationPresignedUrl w
CreateApplicationSnapshot w
DeleteApplication w
DeleteApplicationCloudWatchLoggingOption w
DeleteApplicationInputProcessingConfiguration w
DeleteApplicationOutput w
DeleteApplicationReferenceDataSource w
DeleteApplicationSnapshot w
DeleteApplicationVpcConfiguration w
DescribeApplication r
DescribeApplicationOperation r
DescribeApplicationSnapshot r
DescribeApplicationVersion r
DiscoverInputSchema w
ListApplicationOperations r
ListApplicationSnapshots r
ListApplicationVersions r
ListApplications r
ListTagsForResource r
RollbackApplication w
StartApplication w
StopApplication w
TagResource w
UntagResource w
UpdateApplication w
UpdateApplicationMaintenanceConfiguration w
POST/ListTagsForResource? ListTagsForResource r
POST/TagResource? TagResource w
POST/UntagResource? UntagResource w
POST/createSignalingChannel? CreateSignalingChannel w
POST/createStream? CreateStream w
POST/deleteEdgeConfiguration? DeleteEdgeConfiguration w
POST/deleteSignalingChannel? DeleteSignalingChannel w
POST/deleteStream? DeleteStream w
POST/describeEdgeConfiguration? DescribeEdgeConfiguration r
POST/describeImageGenerationConfiguration? DescribeImageGenerationConfiguration r
POST/describeMappedResourceConfiguration? DescribeMappedResourceConfiguration r
POST/describeMediaStorageConfiguration? DescribeMediaStorageConfiguration r
POST/describeNotificationConfiguration? DescribeNotificationConfiguration r
POST/describeSignalingChannel? DescribeSignalingChannel r
POST/describeStream? DescribeStream r
POST/describeStreamStorageConfiguration? DescribeStreamStorageConfiguration r
POST/getDataEndpoint? GetDataEndpoint r
POST/getSignalingChannelEndpoint? GetSignalingChannelEndpoint r
POST/listEdgeAgentConfigurations? ListEdgeAgentConfigurations r
POST/listSignalingChannels? ListSignalingChannels r
POST/listStreams? ListStreams r
POST/listTagsForStream? ListTagsForStream r
POST/startEdgeConfigurationUpdate? StartEdgeConfigurationUpdate w
POST/tagStream? TagStream w
POST/untagStream? UntagStream w
POST/updateDataRetention? UpdateDataRetention w
POST/updateImageGenerationConfiguration? UpdateImageGenerationConfiguration w
POST/updateMediaStorageConfiguration? UpdateMediaStorageConfiguration w
POST/updateNotificationConfiguration? UpdateNotificationConfiguration w
POST/updateSignalingChannel? UpdateSignalingChannel w
POST/updateStream? UpdateStream w
POST/updateStreamStorageConfiguration? UpdateStreamStorageConfiguration w
CancelKeyDeletion w KeyId
ConnectCustomKeyStore w
CreateAlias w
CreateCustomKeyStore w
CreateGrant w KeyId
CreateKey w
Decrypt c
DeleteAlias w
DeleteCustomKeyStore w
DeleteImportedKeyMaterial w KeyId
DeriveSharedSecret c KeyId
DescribeCustomKeyStores r
DescribeKey r KeyId
DisableKey w KeyId
DisableKeyRotation w KeyId
DisconnectCustomKeyStore w
EnableKey w KeyId
EnableKeyRotation w KeyId
Encrypt w KeyId
GenerateDataKey c KeyId
GenerateDataKeyPair c KeyId
GenerateDataKeyPairWithoutPlaintext w KeyId
GenerateDataKeyWithoutPlaintext w KeyId
GenerateMac c KeyId
GenerateRandom w
GetKeyLastUsage r KeyId
GetKeyPolicy r KeyId
GetKeyRotationStatus r KeyId
GetParametersForImport c KeyId
GetPublicKey r KeyId
ImportKeyMaterial w KeyId
ListAliases r
ListGrants r KeyId
ListKeyPolicies r KeyId
ListKeyRotations r KeyId
ListKeys r
ListResourceTags r KeyId
ListRetirableGrants r
PutKeyPolicy w KeyId
ReEncrypt w
ReplicateKey w KeyId
RetireGrant w
RevokeGrant w KeyId
RotateKeyOnDemand w KeyId
ScheduleKeyDeletion w KeyId
Sign c KeyId
TagResource w KeyId
UntagResource w KeyId
UpdateAlias w
UpdateCustomKeyStore w
UpdateKeyDescription w KeyId
UpdatePrimaryRegion w KeyId
Verify w KeyId
VerifyMac w KeyId
POST/AddLFTagsToResource? AddLFTagsToResource w
POST/AssumeDecoratedRoleWithSAML? AssumeDecoratedRoleWithSAML w
POST/BatchGrantPermissions? BatchGrantPermissions w
POST/BatchRevokePermissions? BatchRevokePermissions w
POST/CancelTransaction? CancelTransaction w
POST/CommitTransaction? CommitTransaction w
POST/CreateDataCellsFilter? CreateDataCellsFilter w
POST/CreateLFTag? CreateLFTag w
POST/CreateLFTagExpression? CreateLFTagExpression w
POST/CreateLakeFormationIdentityCenterConfiguration? CreateLakeFormationIdentityCenterConfiguration w
POST/CreateLakeFormationOptIn? CreateLakeFormationOptIn w
POST/DeleteDataCellsFilter? DeleteDataCellsFilter w
POST/DeleteLFTag? DeleteLFTag w
POST/DeleteLFTagExpression? DeleteLFTagExpression w
POST/DeleteLakeFormationIdentityCenterConfiguration? DeleteLakeFormationIdentityCenterConfiguration w
POST/DeleteLakeFormationOptIn? DeleteLakeFormationOptIn w
POST/DeleteObjectsOnCancel? DeleteObjectsOnCancel w
POST/DeregisterResource? DeregisterResource w
POST/DescribeLakeFormationIdentityCenterConfiguration? DescribeLakeFormationIdentityCenterConfiguration r
POST/DescribeResource? DescribeResource r
POST/DescribeTransaction? DescribeTransaction r
POST/ExtendTransaction? ExtendTransaction w
POST/GetDataCellsFilter? GetDataCellsFilter r
POST/GetDataLakePrincipal? GetDataLakePrincipal r
POST/GetDataLakeSettings? GetDataLakeSettings r
POST/GetEffectivePermissionsForPath? GetEffectivePermissionsForPath r
POST/GetLFTag? GetLFTag r
POST/GetLFTagExpression? GetLFTagExpression r
POST/GetQueryState? GetQueryState r
POST/GetQueryStatistics? GetQueryStatistics r
POST/GetResourceLFTags? GetResourceLFTags r
POST/GetTableObjects? GetTableObjects r
POST/GetTemporaryDataLocationCredentials? GetTemporaryDataLocationCredentials c
POST/GetTemporaryGluePartitionCredentials? GetTemporaryGluePartitionCredentials c
POST/GetTemporaryGlueTableCredentials? GetTemporaryGlueTableCredentials c
POST/GetWorkUnitResults? GetWorkUnitResults r
POST/GetWorkUnits? GetWorkUnits r
POST/GrantPermissions? GrantPermissions w
POST/ListDataCellsFilter? ListDataCellsFilter r
POST/ListLFTagExpressions? ListLFTagExpressions r
POST/ListLFTags? ListLFTags r
POST/ListLakeFormationOptIns? ListLakeFormationOptIns r
POST/ListPermissions? ListPermissions r
POST/ListResources? ListResources r
POST/ListTableStorageOptimizers? ListTableStorageOptimizers r
POST/ListTransactions? ListTransactions r
POST/PutDataLakeSettings? PutDataLakeSettings w
POST/RegisterResource? RegisterResource w
POST/RemoveLFTagsFromResource? RemoveLFTagsFromResource w
POST/RevokePermissions? RevokePermissions w
POST/SearchDatabasesByLFTags? SearchDatabasesByLFTags r
POST/SearchTablesByLFTags? SearchTablesByLFTags r
POST/StartQueryPlanning? StartQueryPlanning w
POST/StartTransaction? StartTransaction w
POST/UpdateDataCellsFilter? UpdateDataCellsFilter w
POST/UpdateLFTag? UpdateLFTag w
POST/UpdateLFTagExpression? UpdateLFTagExpression w
POST/UpdateLakeFormationIdentityCenterConfiguration? UpdateLakeFormationIdentityCenterConfiguration w
POST/UpdateResource? UpdateResource w
POST/UpdateTableObjects? UpdateTableObjects w
POST/UpdateTableStorageOptimizer? UpdateTableStorageOptimizer w
DELETE/2015-03-31/event-source-mappings/*? DeleteEventSourceMapping w
DELETE/2015-03-31/functions/%/aliases/*? DeleteAlias w
DELETE/2015-03-31/functions/%/policy/*? RemovePermission w
DELETE/2015-03-31/functions/%? DeleteFunction w
DELETE/2017-03-31/tags/*? UntagResource w
DELETE/2017-10-31/functions/%/concurrency? DeleteFunctionConcurrency w
DELETE/2018-10-31/layers/*/versions/*/policy/*? RemoveLayerVersionPermission w
DELETE/2018-10-31/layers/*/versions/*? DeleteLayerVersion w
DELETE/2019-09-25/functions/%/event-invoke-config? DeleteFunctionEventInvokeConfig w
DELETE/2019-09-30/functions/%/provisioned-concurrency? DeleteProvisionedConcurrencyConfig w
DELETE/2020-04-22/code-signing-configs/*? DeleteCodeSigningConfig w
DELETE/2020-06-30/functions/%/code-signing-config? DeleteFunctionCodeSigningConfig w
DELETE/2021-10-31/functions/%/url? DeleteFunctionUrlConfig w
DELETE/2025-11-30/capacity-providers/*? DeleteCapacityProvider w
DELETE/2026-07-09/resource-policy/*? DeleteResourcePolicy w
GET/2015-03-31/event-source-mappings/*? GetEventSourceMapping r
GET/2015-03-31/event-source-mappings? ListEventSourceMappings r
GET/2015-03-31/functions/%/aliases/*? GetAlias r
GET/2015-03-31/functions/%/aliases? ListAliases r
GET/2015-03-31/functions/%/configuration? GetFunctionConfiguration r
GET/2015-03-31/functions/%/policy? GetPolicy r
GET/2015-03-31/functions/%/versions? ListVersionsByFunction r
GET/2015-03-31/functions/%? GetFunction c
GET/2015-03-31/functions? ListFunctions r
GET/2016-08-19/account-settings? GetAccountSettings r
GET/2017-03-31/tags/*? ListTags r
GET/2018-10-31/layers/*/versions/*/policy? GetLayerVersionPolicy r
GET/2018-10-31/layers/*/versions/*? GetLayerVersion c
GET/2018-10-31/layers/*/versions? ListLayerVersions r
GET/2018-10-31/layers? ListLayers r
GET/2018-10-31/layers?find=LayerVersion GetLayerVersionByArn c
GET/2019-09-25/functions/%/event-invoke-config/list? ListFunctionEventInvokeConfigs r
GET/2019-09-25/functions/%/event-invoke-config? GetFunctionEventInvokeConfig r
GET/2019-09-30/functions/%/concurrency? GetFunctionConcurrency r
GET/2019-09-30/functions/%/provisioned-concurrency? GetProvisionedConcurrencyConfig r
GET/2019-09-30/functions/%/provisioned-concurrency?List=ALL ListProvisionedConcurrencyConfigs r
GET/2020-04-22/code-signing-configs/*/functions? ListFunctionsByCodeSigningConfig r
GET/2020-04-22/code-signing-configs/*? GetCodeSigningConfig r
GET/2020-04-22/code-signing-configs? ListCodeSigningConfigs r
GET/2020-06-30/functions/%/code-signing-config? GetFunctionCodeSigningConfig r
GET/2021-07-20/functions/%/runtime-management-config? GetRuntimeManagementConfig r
GET/2021-10-31/functions/%/url? GetFunctionUrlConfig r
GET/2021-10-31/functions/%/urls? ListFunctionUrlConfigs r
GET/2024-08-31/functions/%/recursion-config? GetFunctionRecursionConfig r
GET/2025-11-30/capacity-providers/*/function-versions? ListFunctionVersionsByCapacityProvider r
GET/2025-11-30/capacity-providers/*? GetCapacityProvider r
GET/2025-11-30/capacity-providers? ListCapacityProviders r
GET/2025-11-30/functions/%/function-scaling-config? GetFunctionScalingConfig r
GET/2025-12-01/durable-executions/*/history? GetDurableExecutionHistory r
GET/2025-12-01/durable-executions/*/state? GetDurableExecutionState r
GET/2025-12-01/durable-executions/*? GetDurableExecution r
GET/2025-12-01/functions/%/durable-executions? ListDurableExecutionsByFunction r
GET/2026-07-09/resource-policy/*? GetResourcePolicy r
POST/2014-11-13/functions/%/invoke-async? InvokeAsync w
POST/2015-03-31/event-source-mappings? CreateEventSourceMapping w
POST/2015-03-31/functions/%/aliases? CreateAlias w
POST/2015-03-31/functions/%/invocations? Invoke w   InvokeFunction
POST/2015-03-31/functions/%/policy? AddPermission w
POST/2015-03-31/functions/%/versions? PublishVersion w
POST/2015-03-31/functions? CreateFunction w
POST/2017-03-31/tags/*? TagResource w
POST/2018-10-31/layers/*/versions/*/policy? AddLayerVersionPermission w
POST/2018-10-31/layers/*/versions? PublishLayerVersion w
POST/2019-09-25/functions/%/event-invoke-config? UpdateFunctionEventInvokeConfig w
POST/2020-04-22/code-signing-configs? CreateCodeSigningConfig w
POST/2021-10-31/functions/%/url? CreateFunctionUrlConfig w
POST/2021-11-15/functions/%/response-streaming-invocations? InvokeWithResponseStream w   InvokeFunction
POST/2025-11-30/capacity-providers? CreateCapacityProvider w
POST/2025-12-01/durable-execution-callbacks/*/fail? SendDurableExecutionCallbackFailure w
POST/2025-12-01/durable-execution-callbacks/*/heartbeat? SendDurableExecutionCallbackHeartbeat w
POST/2025-12-01/durable-execution-callbacks/*/succeed? SendDurableExecutionCallbackSuccess w
POST/2025-12-01/durable-executions/*/checkpoint? CheckpointDurableExecution w
POST/2025-12-01/durable-executions/*/stop? StopDurableExecution w
PUT/2015-03-31/event-source-mappings/*? UpdateEventSourceMapping w
PUT/2015-03-31/functions/%/aliases/*? UpdateAlias w
PUT/2015-03-31/functions/%/code? UpdateFunctionCode w
PUT/2015-03-31/functions/%/configuration? UpdateFunctionConfiguration w
PUT/2017-10-31/functions/%/concurrency? PutFunctionConcurrency w
PUT/2019-09-25/functions/%/event-invoke-config? PutFunctionEventInvokeConfig w
PUT/2019-09-30/functions/%/provisioned-concurrency? PutProvisionedConcurrencyConfig w
PUT/2020-04-22/code-signing-configs/*? UpdateCodeSigningConfig w
PUT/2020-06-30/functions/%/code-signing-config? PutFunctionCodeSigningConfig w
PUT/2021-07-20/functions/%/runtime-management-config? PutRuntimeManagementConfig w
PUT/2021-10-31/functions/%/url? UpdateFunctionUrlConfig w
PUT/2024-08-31/functions/%/recursion-config? PutFunctionRecursionConfig w
PUT/2025-11-30/capacity-providers/*? UpdateCapacityProvider w
PUT/2025-11-30/functions/%/function-scaling-config? PutFunctionScalingConfig w
PUT/2026-07-09/resource-policy/*? PutResourcePolicy w
DELETE/2026-04-04/network-connectors/*? DeleteNetworkConnector w
GET/2026-04-04/network-connectors/*? GetNetworkConnector r
GET/2026-04-04/network-connectors? ListNetworkConnectors r
POST/2026-04-04/network-connectors? CreateNetworkConnector w
PUT/2026-04-04/network-connectors/*? UpdateNetworkConnector w
DELETE/2017-03-31/tags/*? UntagResource w
DELETE/2025-09-09/microvm-images/*/versions/*? DeleteMicrovmImageVersion w
DELETE/2025-09-09/microvm-images/*? DeleteMicrovmImage w
DELETE/2025-09-09/microvms/*? TerminateMicrovm w
GET/2017-03-31/tags/*? ListTags r
GET/2025-09-09/managed-microvm-images/*/versions? ListManagedMicrovmImageVersions r
GET/2025-09-09/managed-microvm-images? ListManagedMicrovmImages r
GET/2025-09-09/microvm-images/*/versions/*/builds/*? GetMicrovmImageBuild r
GET/2025-09-09/microvm-images/*/versions/*/builds? ListMicrovmImageBuilds r
GET/2025-09-09/microvm-images/*/versions/*? GetMicrovmImageVersion r
GET/2025-09-09/microvm-images/*/versions? ListMicrovmImageVersions r
GET/2025-09-09/microvm-images/*? GetMicrovmImage r
GET/2025-09-09/microvm-images? ListMicrovmImages r
GET/2025-09-09/microvms/*? GetMicrovm r
GET/2025-09-09/microvms? ListMicrovms r
PATCH/2025-09-09/microvm-images/*/versions/*? UpdateMicrovmImageVersion w
POST/2017-03-31/tags/*? TagResource w
POST/2025-09-09/microvm-images? CreateMicrovmImage w
POST/2025-09-09/microvms/*/auth-token? CreateMicrovmAuthToken w
POST/2025-09-09/microvms/*/resume? ResumeMicrovm w
POST/2025-09-09/microvms/*/shell-auth-token? CreateMicrovmShellAuthToken w
POST/2025-09-09/microvms/*/suspend? SuspendMicrovm w
POST/2025-09-09/microvms? RunMicrovm w
PUT/2025-09-09/microvm-images/*? UpdateMicrovmImage w
DELETE/2025-03-07/resource-policy/*? DeleteResourcePolicy w
DELETE/2025-03-07/tags/*? UntagResource w
DELETE/2025-03-07/web-functions/*/endpoints/*? DeleteWebFunctionEndpoint w
DELETE/2025-03-07/web-functions/*/revisions/*? DeleteWebFunctionRevision w
DELETE/2025-03-07/web-functions/*? DeleteWebFunction w
GET/2025-03-07/resource-policy/*? GetResourcePolicy r
GET/2025-03-07/tags/*? ListTags r
GET/2025-03-07/web-account-settings? GetWebAccountSettings r
GET/2025-03-07/web-functions/*/endpoints/*? GetWebFunctionEndpoint r
GET/2025-03-07/web-functions/*/revisions/*? GetWebFunctionRevision r
GET/2025-03-07/web-functions/*? GetWebFunction r
PATCH/2025-03-07/web-functions/*/endpoints/*? UpdateWebFunctionEndpoint w
POST/2025-03-07/tags/*? TagResource w
POST/2025-03-07/web-functions/*/list-endpoints? ListWebFunctionEndpoints r
POST/2025-03-07/web-functions/*/list-revisions? ListWebFunctionRevisions r
POST/2025-03-07/web-functions/*/revisions? CreateWebFunctionRevision w
POST/2025-03-07/web-functions? ListWebFunctions r
PUT/2025-03-07/resource-policy/*? PutResourcePolicy w
PUT/2025-03-07/web-functions/*/endpoints? CreateWebFunctionEndpoint w
PUT/2025-03-07/web-functions? CreateWebFunction w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/createDeployment? CreateDeployment w
POST/deleteDeployment? DeleteDeployment w
POST/getDeployment? GetDeployment r
POST/getDeploymentPatternVersion? GetDeploymentPatternVersion r
POST/getWorkload? GetWorkload r
POST/getWorkloadDeploymentPattern? GetWorkloadDeploymentPattern r
POST/listDeploymentEvents? ListDeploymentEvents r
POST/listDeploymentPatternVersions? ListDeploymentPatternVersions r
POST/listDeployments? ListDeployments r
POST/listWorkloadDeploymentPatterns? ListWorkloadDeploymentPatterns r
POST/listWorkloads? ListWorkloads r
POST/tags/*? TagResource w
POST/updateDeployment? UpdateDeployment w
DELETE/bots/*/aliases/*/channels/*? DeleteBotChannelAssociation w
DELETE/bots/*/aliases/*? DeleteBotAlias w
DELETE/bots/*/utterances/*? DeleteUtterances w
DELETE/bots/*/versions/*? DeleteBotVersion w
DELETE/bots/*? DeleteBot w
DELETE/intents/*/versions/*? DeleteIntentVersion w
DELETE/intents/*? DeleteIntent w
DELETE/slottypes/*/version/*? DeleteSlotTypeVersion w
DELETE/slottypes/*? DeleteSlotType w
DELETE/tags/*? UntagResource w
GET/bots/*/aliases/*/channels/*? GetBotChannelAssociation r
GET/bots/*/aliases/*/channels? GetBotChannelAssociations r
GET/bots/*/aliases/*? GetBotAlias r
GET/bots/*/aliases? GetBotAliases r
GET/bots/*/utterances?view=aggregation GetUtterancesView r
GET/bots/*/versions/*? GetBot r
GET/bots/*/versions? GetBotVersions r
GET/bots? GetBots r
GET/builtins/intents/*? GetBuiltinIntent r
GET/builtins/intents? GetBuiltinIntents r
GET/builtins/slottypes? GetBuiltinSlotTypes r
GET/exports? GetExport c
GET/imports/*? GetImport r
GET/intents/*/versions/*? GetIntent r
GET/intents/*/versions? GetIntentVersions r
GET/intents? GetIntents r
GET/migrations/*? GetMigration r
GET/migrations? GetMigrations r
GET/slottypes/*/versions/*? GetSlotType r
GET/slottypes/*/versions? GetSlotTypeVersions r
GET/slottypes? GetSlotTypes r
GET/tags/*? ListTagsForResource r
POST/bots/*/versions? CreateBotVersion w
POST/imports? StartImport w
POST/intents/*/versions? CreateIntentVersion w
POST/migrations? StartMigration w
POST/slottypes/*/versions? CreateSlotTypeVersion w
POST/tags/*? TagResource w
PUT/bots/*/aliases/*? PutBotAlias w
PUT/bots/*/versions/$LATEST? PutBot w
PUT/intents/*/versions/$LATEST? PutIntent w
PUT/slottypes/*/versions/$LATEST? PutSlotType w
DELETE/bot/*/alias/*/user/*/session? DeleteSession w
GET/bot/*/alias/*/user/*/session? GetSession r
POST/bot/*/alias/*/user/*/content? PostContent w
POST/bot/*/alias/*/user/*/session? PutSession w
POST/bot/*/alias/*/user/*/text? PostText w
DELETE/bots/*/botaliases/*? DeleteBotAlias w
DELETE/bots/*/botanalyzer/*? DeleteBotAnalyzerRecommendation w
DELETE/bots/*/botversions/*/botlocales/*/customvocabulary? DeleteCustomVocabulary w
DELETE/bots/*/botversions/*/botlocales/*/intents/*/slots/*? DeleteSlot w
DELETE/bots/*/botversions/*/botlocales/*/intents/*? DeleteIntent w
DELETE/bots/*/botversions/*/botlocales/*/slottypes/*? DeleteSlotType w
DELETE/bots/*/botversions/*/botlocales/*? DeleteBotLocale w
DELETE/bots/*/botversions/*? DeleteBotVersion w
DELETE/bots/*/replicas/*? DeleteBotReplica w
DELETE/bots/*/utterances? DeleteUtterances w
DELETE/bots/*? DeleteBot w
DELETE/exports/*? DeleteExport w
DELETE/imports/*? DeleteImport w
DELETE/policy/*/statements/*? DeleteResourcePolicyStatement w
DELETE/policy/*? DeleteResourcePolicy w
DELETE/tags/*? UntagResource w
DELETE/testsets/*? DeleteTestSet w
GET/bots/*/botaliases/*? DescribeBotAlias r
GET/bots/*/botversions/*/botlocales/*/botrecommendations/*? DescribeBotRecommendation c
GET/bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/metadata? DescribeCustomVocabularyMetadata r
GET/bots/*/botversions/*/botlocales/*/generations/*? DescribeBotResourceGeneration r
GET/bots/*/botversions/*/botlocales/*/intents/*/slots/*? DescribeSlot r
GET/bots/*/botversions/*/botlocales/*/intents/*? DescribeIntent r
GET/bots/*/botversions/*/botlocales/*/slottypes/*? DescribeSlotType r
GET/bots/*/botversions/*/botlocales/*? DescribeBotLocale r
GET/bots/*/botversions/*? DescribeBotVersion r
GET/bots/*/replicas/*? DescribeBotReplica r
GET/bots/*? DescribeBot r
GET/exports/*? DescribeExport c
GET/imports/*? DescribeImport r
GET/policy/*? DescribeResourcePolicy r
GET/tags/*? ListTagsForResource r
GET/testexecutions/*/artifacturl? GetTestExecutionArtifactsUrl c
GET/testexecutions/*? DescribeTestExecution r
GET/testsetdiscrepancy/*? DescribeTestSetDiscrepancyReport c
GET/testsetgenerations/*? DescribeTestSetGeneration r
GET/testsets/*? DescribeTestSet r
POST/bots/*/aggregatedutterances? ListAggregatedUtterances r
POST/bots/*/analytics/intentmetrics? ListIntentMetrics r
POST/bots/*/analytics/intentpaths? ListIntentPaths r
POST/bots/*/analytics/intentstagemetrics? ListIntentStageMetrics r
POST/bots/*/analytics/sessionmetrics? ListSessionMetrics r
POST/bots/*/analytics/sessions? ListSessionAnalyticsData r
POST/bots/*/analytics/utterancemetrics? ListUtteranceMetrics r
POST/bots/*/analytics/utterances? ListUtteranceAnalyticsData r
POST/bots/*/botaliases? ListBotAliases r
POST/bots/*/botanalyzer/describe/*? DescribeBotAnalyzerRecommendation r
POST/bots/*/botanalyzer/history? ListBotAnalyzerHistory r
POST/bots/*/botanalyzer? StartBotAnalyzer w
POST/bots/*/botversions/*/botlocales/*/botrecommendations/*/associatedtranscripts? SearchAssociatedTranscripts r
POST/bots/*/botversions/*/botlocales/*/botrecommendations/*/intents? ListRecommendedIntents r
POST/bots/*/botversions/*/botlocales/*/botrecommendations? ListBotRecommendations r
POST/bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/batchdelete? BatchDeleteCustomVocabularyItem w
POST/bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/list? ListCustomVocabularyItems r
POST/bots/*/botversions/*/botlocales/*/generate? GenerateBotElement w
POST/bots/*/botversions/*/botlocales/*/generations? ListBotResourceGenerations r
POST/bots/*/botversions/*/botlocales/*/intents/*/slots? ListSlots r
POST/bots/*/botversions/*/botlocales/*/intents? ListIntents r
POST/bots/*/botversions/*/botlocales/*/slottypes? ListSlotTypes r
POST/bots/*/botversions/*/botlocales/*? BuildBotLocale w
POST/bots/*/botversions/*/botlocales? ListBotLocales r
POST/bots/*/botversions? ListBotVersions r
POST/bots/*/replicas/*/botaliases? ListBotAliasReplicas r
POST/bots/*/replicas/*/botversions? ListBotVersionReplicas r
POST/bots/*/replicas? ListBotReplicas r
POST/bots? ListBots r
POST/builtins/locales/*/intents? ListBuiltInIntents r
POST/builtins/locales/*/slottypes? ListBuiltInSlotTypes r
POST/createuploadurl? CreateUploadUrl w
POST/exports? ListExports r
POST/imports? ListImports r
POST/policy/*/statements? CreateResourcePolicyStatement w
POST/policy/*? CreateResourcePolicy w
POST/tags/*? TagResource w
POST/testexecutions/*/results? ListTestExecutionResultItems r
POST/testexecutions? ListTestExecutions r
POST/testsets/*/records? ListTestSetRecords r
POST/testsets/*/testexecutions? StartTestExecution w
POST/testsets/*/testsetdiscrepancy? CreateTestSetDiscrepancyReport w
POST/testsets? ListTestSets r
PUT/bots/*/botaliases/*? UpdateBotAlias w
PUT/bots/*/botaliases? CreateBotAlias w
PUT/bots/*/botanalyzer/*/stop? StopBotAnalyzer w
PUT/bots/*/botversions/*/botlocales/*/botrecommendations/*/stopbotrecommendation? StopBotRecommendation w
PUT/bots/*/botversions/*/botlocales/*/botrecommendations/*? UpdateBotRecommendation w
PUT/bots/*/botversions/*/botlocales/*/botrecommendations? StartBotRecommendation w
PUT/bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/batchcreate? BatchCreateCustomVocabularyItem w
PUT/bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/batchupdate? BatchUpdateCustomVocabularyItem w
PUT/bots/*/botversions/*/botlocales/*/intents/*/slots/*? UpdateSlot w
PUT/bots/*/botversions/*/botlocales/*/intents/*/slots? CreateSlot w
PUT/bots/*/botversions/*/botlocales/*/intents/*? UpdateIntent w
PUT/bots/*/botversions/*/botlocales/*/intents? CreateIntent w
PUT/bots/*/botversions/*/botlocales/*/slottypes/*? UpdateSlotType w
PUT/bots/*/botversions/*/botlocales/*/slottypes? CreateSlotType w
PUT/bots/*/botversions/*/botlocales/*/startgeneration? StartBotResourceGeneration w
PUT/bots/*/botversions/*/botlocales/*? UpdateBotLocale w
PUT/bots/*/botversions/*/botlocales? CreateBotLocale w
PUT/bots/*/botversions? CreateBotVersion w
PUT/bots/*/replicas? CreateBotReplica w
PUT/bots/*? UpdateBot w
PUT/bots? CreateBot w
PUT/exports/*? UpdateExport w
PUT/exports? CreateExport w
PUT/imports? StartImport w
PUT/policy/*? UpdateResourcePolicy w
PUT/testsetgenerations? StartTestSetGeneration w
PUT/testsets/*? UpdateTestSet w
DELETE/bots/*/botAliases/*/botLocales/*/sessions/*? DeleteSession w
GET/bots/*/botAliases/*/botLocales/*/sessions/*? GetSession r
POST/bots/*/botAliases/*/botLocales/*/sessions/*/conversation? StartConversation w
POST/bots/*/botAliases/*/botLocales/*/sessions/*/text? RecognizeText w
POST/bots/*/botAliases/*/botLocales/*/sessions/*/utterance? RecognizeUtterance w
POST/bots/*/botAliases/*/botLocales/*/sessions/*? PutSession w
AcceptGrant w
CheckInLicense w
CheckoutBorrowLicense w
CheckoutLicense w
CreateGrant w
CreateGrantVersion w
CreateLicense w
CreateLicenseAssetGroup w
CreateLicenseAssetRuleset w
CreateLicenseConfiguration w
CreateLicenseConversionTaskForResource w
CreateLicenseManagerReportGenerator w
CreateLicenseVersion w
CreateToken w
DeleteGrant w
DeleteLicense w
DeleteLicenseAssetGroup w
DeleteLicenseAssetRuleset w
DeleteLicenseConfiguration w
DeleteLicenseManagerReportGenerator w
DeleteToken w
ExtendLicenseConsumption w
GetAccessToken c
GetGrant r
GetLicense r
GetLicenseAssetGroup r
GetLicenseAssetRuleset r
GetLicenseConfiguration r
GetLicenseConversionTask r
GetLicenseManagerReportGenerator r
GetLicenseUsage r
GetServiceSettings r
ListAssetsForLicenseAssetGroup r
ListAssociationsForLicenseConfiguration r
ListDistributedGrants r
ListFailuresForLicenseConfigurationOperations r
ListLicenseAssetGroups r
ListLicenseAssetRulesets r
ListLicenseConfigurations r
ListLicenseConfigurationsForOrganization r
ListLicenseConversionTasks r
ListLicenseManagerReportGenerators r
ListLicenseSpecificationsForResource r
ListLicenseVersions r
ListLicenses r
ListReceivedGrants r
ListReceivedGrantsForOrganization r
ListReceivedLicenses r
ListReceivedLicensesForOrganization r
ListResourceInventory r
ListTagsForResource r
ListTokens r
ListUsageForLicenseConfiguration r
RejectGrant w
TagResource w
UntagResource w
UpdateLicenseAssetGroup w
UpdateLicenseAssetRuleset w
UpdateLicenseConfiguration w
UpdateLicenseManagerReportGenerator w
UpdateLicenseSpecificationsForResource w
UpdateServiceSettings w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/subscription/DeregisterSubscriptionProvider? DeregisterSubscriptionProvider w
POST/subscription/GetRegisteredSubscriptionProvider? GetRegisteredSubscriptionProvider r
POST/subscription/GetServiceSettings? GetServiceSettings r
POST/subscription/ListLinuxSubscriptionInstances? ListLinuxSubscriptionInstances r
POST/subscription/ListLinuxSubscriptions? ListLinuxSubscriptions r
POST/subscription/ListRegisteredSubscriptionProviders? ListRegisteredSubscriptionProviders r
POST/subscription/RegisterSubscriptionProvider? RegisterSubscriptionProvider w
POST/subscription/UpdateServiceSettings? UpdateServiceSettings w
PUT/tags/*? TagResource w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/identity-provider/DeregisterIdentityProvider? DeregisterIdentityProvider w
POST/identity-provider/ListIdentityProviders? ListIdentityProviders r
POST/identity-provider/RegisterIdentityProvider? RegisterIdentityProvider w
POST/identity-provider/UpdateIdentityProviderSettings? UpdateIdentityProviderSettings w
POST/instance/ListInstances? ListInstances r
POST/license-server/CreateLicenseServerEndpoint? CreateLicenseServerEndpoint w
POST/license-server/DeleteLicenseServerEndpoint? DeleteLicenseServerEndpoint w
POST/license-server/ListLicenseServerEndpoints? ListLicenseServerEndpoints r
POST/user/AssociateUser? AssociateUser w
POST/user/DisassociateUser? DisassociateUser w
POST/user/ListProductSubscriptions? ListProductSubscriptions r
POST/user/ListUserAssociations? ListUserAssociations r
POST/user/StartProductSubscription? StartProductSubscription w
POST/user/StopProductSubscription? StopProductSubscription w
PUT/tags/*? TagResource w
AllocateStaticIp w
AttachCertificateToDistribution w
AttachDisk w
AttachInstancesToLoadBalancer w
AttachLoadBalancerTlsCertificate w
AttachStaticIp w
CloseInstancePublicPorts w
CopySnapshot w
CreateBucket w
CreateBucketAccessKey w
CreateCertificate w
CreateCloudFormationStack w
CreateContactMethod w
CreateContainerService w
CreateContainerServiceDeployment w
CreateContainerServiceRegistryLogin w
CreateDisk w
CreateDiskFromSnapshot w
CreateDiskSnapshot w
CreateDistribution w
CreateDomain w
CreateDomainEntry w
CreateGUISessionAccessDetails w
CreateInstanceSnapshot w
CreateInstances w
CreateInstancesFromSnapshot w
CreateKeyPair w
CreateLoadBalancer w
CreateLoadBalancerTlsCertificate w
CreateRelationalDatabase w
CreateRelationalDatabaseFromSnapshot w
CreateRelationalDatabaseSnapshot w
DeleteAlarm w
DeleteAutoSnapshot w
DeleteBucket w
DeleteBucketAccessKey w
DeleteCertificate w
DeleteContactMethod w
DeleteContainerImage w
DeleteContainerService w
DeleteDisk w
DeleteDiskSnapshot w
DeleteDistribution w
DeleteDomain w
DeleteDomainEntry w
DeleteInstance w
DeleteInstanceSnapshot w
DeleteKeyPair w
DeleteKnownHostKeys w
DeleteLoadBalancer w
DeleteLoadBalancerTlsCertificate w
DeleteRelationalDatabase w
DeleteRelationalDatabaseSnapshot w
DetachCertificateFromDistribution w
DetachDisk w
DetachInstancesFromLoadBalancer w
DetachStaticIp w
DisableAddOn w
DownloadDefaultKeyPair c
EnableAddOn w
ExportSnapshot w
GetActiveNames r
GetAlarms r
GetAutoSnapshots r
GetBlueprints r
GetBucketAccessKeys c
GetBucketBundles r
GetBucketMetricData r
GetBuckets r
GetBundles r
GetCertificates r
GetCloudFormationStackRecords r
GetContactMethods r
GetContainerAPIMetadata r
GetContainerImages r
GetContainerLog r
GetContainerServiceDeployments r
GetContainerServiceMetricData r
GetContainerServicePowers r
GetContainerServices r
GetCostEstimate r
GetDisk r
GetDiskSnapshot r
GetDiskSnapshots r
GetDisks r
GetDistributionBundles r
GetDistributionLatestCacheReset r
GetDistributionMetricData r
GetDistributions r
GetDomain r
GetDomains r
GetExportSnapshotRecords r
GetInstance r
GetInstanceAccessDetails c
GetInstanceMetricData r
GetInstancePortStates r
GetInstanceSnapshot r
GetInstanceSnapshots r
GetInstanceState r
GetInstances r
GetKeyPair r
GetKeyPairs r
GetLoadBalancer r
GetLoadBalancerMetricData r
GetLoadBalancerTlsCertificates r
GetLoadBalancerTlsPolicies r
GetLoadBalancers r
GetOperation r
GetOperations r
GetOperationsForResource r
GetProfile r
GetRegions r
GetRelationalDatabase c
GetRelationalDatabaseBlueprints r
GetRelationalDatabaseBundles r
GetRelationalDatabaseEvents r
GetRelationalDatabaseLogEvents r
GetRelationalDatabaseLogStreams r
GetRelationalDatabaseMasterUserPassword c
GetRelationalDatabaseMetricData r
GetRelationalDatabaseParameters r
GetRelationalDatabaseSnapshot r
GetRelationalDatabaseSnapshots r
GetRelationalDatabases c
GetSetupHistory r
GetStaticIp r
GetStaticIps r
ImportKeyPair w
IsVpcPeered w
OpenInstancePublicPorts w
PeerVpc w
PutAlarm w
PutInstancePublicPorts w
RebootInstance w
RebootRelationalDatabase w
RegisterContainerImage w
ReleaseStaticIp w
ResetDistributionCache w
SendContactMethodVerification w
SetIpAddressType w
SetResourceAccessForBucket w
SetupInstanceHttps w
StartGUISession w
StartInstance w
StartRelationalDatabase w
StopGUISession w
StopInstance w
StopRelationalDatabase w
TagResource w
TestAlarm w
UnpeerVpc w
UntagResource w
UpdateBucket w
UpdateBucketBundle w
UpdateContainerService w
UpdateDistribution w
UpdateDistributionBundle w
UpdateDomainEntry w
UpdateInstanceMetadataOptions w
UpdateLoadBalancerAttribute w
UpdateRelationalDatabase w
UpdateRelationalDatabaseParameters w
DELETE/geofencing/v0/collections/*? DeleteGeofenceCollection w
DELETE/maps/v0/maps/*? DeleteMap w
DELETE/metadata/v0/keys/*? DeleteKey w
DELETE/places/v0/indexes/*? DeletePlaceIndex w
DELETE/routes/v0/calculators/*? DeleteRouteCalculator w
DELETE/tags/*? UntagResource w
DELETE/tracking/v0/trackers/*/consumers/*? DisassociateTrackerConsumer w
DELETE/tracking/v0/trackers/*? DeleteTracker w
GET/geofencing/v0/collections/*/geofences/*? GetGeofence r
GET/geofencing/v0/collections/*? DescribeGeofenceCollection r
GET/maps/v0/maps/*/glyphs/*/*? GetMapGlyphs r
GET/maps/v0/maps/*/sprites/*? GetMapSprites r
GET/maps/v0/maps/*/style-descriptor? GetMapStyleDescriptor r
GET/maps/v0/maps/*/tiles/*/*/*? GetMapTile r
GET/maps/v0/maps/*? DescribeMap r
GET/metadata/v0/jobs/*? GetJob r
GET/metadata/v0/keys/*? DescribeKey c
GET/places/v0/indexes/*/places/*? GetPlace r
GET/places/v0/indexes/*? DescribePlaceIndex r
GET/routes/v0/calculators/*? DescribeRouteCalculator r
GET/tags/*? ListTagsForResource r
GET/tracking/v0/trackers/*/devices/*/positions/latest? GetDevicePosition r
GET/tracking/v0/trackers/*? DescribeTracker r
PATCH/geofencing/v0/collections/*? UpdateGeofenceCollection w
PATCH/maps/v0/maps/*? UpdateMap w
PATCH/metadata/v0/keys/*? UpdateKey w
PATCH/places/v0/indexes/*? UpdatePlaceIndex w
PATCH/routes/v0/calculators/*? UpdateRouteCalculator w
PATCH/tracking/v0/trackers/*? UpdateTracker w
POST/geofencing/v0/collections/*/delete-geofences? BatchDeleteGeofence w
POST/geofencing/v0/collections/*/forecast-geofence-events? ForecastGeofenceEvents w
POST/geofencing/v0/collections/*/list-geofences? ListGeofences r
POST/geofencing/v0/collections/*/positions? BatchEvaluateGeofences w
POST/geofencing/v0/collections/*/put-geofences? BatchPutGeofence w
POST/geofencing/v0/collections? CreateGeofenceCollection w
POST/geofencing/v0/list-collections? ListGeofenceCollections r
POST/maps/v0/list-maps? ListMaps r
POST/maps/v0/maps? CreateMap w
POST/metadata/v0/jobs/cancel-job? CancelJob w
POST/metadata/v0/jobs/list-jobs? ListJobs r
POST/metadata/v0/jobs? StartJob w
POST/metadata/v0/keys? CreateKey w
POST/metadata/v0/list-keys? ListKeys r
POST/places/v0/indexes/*/search/position? SearchPlaceIndexForPosition r
POST/places/v0/indexes/*/search/suggestions? SearchPlaceIndexForSuggestions r
POST/places/v0/indexes/*/search/text? SearchPlaceIndexForText r
POST/places/v0/indexes? CreatePlaceIndex w
POST/places/v0/list-indexes? ListPlaceIndexes r
POST/routes/v0/calculators/*/calculate/route-matrix? CalculateRouteMatrix w
POST/routes/v0/calculators/*/calculate/route? CalculateRoute w
POST/routes/v0/calculators? CreateRouteCalculator w
POST/routes/v0/list-calculators? ListRouteCalculators r
POST/tags/*? TagResource w
POST/tracking/v0/list-trackers? ListTrackers r
POST/tracking/v0/trackers/*/consumers? AssociateTrackerConsumer w
POST/tracking/v0/trackers/*/delete-positions? BatchDeleteDevicePositionHistory w
POST/tracking/v0/trackers/*/devices/*/list-positions? GetDevicePositionHistory r
POST/tracking/v0/trackers/*/get-positions? BatchGetDevicePosition r
POST/tracking/v0/trackers/*/list-consumers? ListTrackerConsumers r
POST/tracking/v0/trackers/*/list-positions? ListDevicePositions r
POST/tracking/v0/trackers/*/positions/verify? VerifyDevicePosition w
POST/tracking/v0/trackers/*/positions? BatchUpdateDevicePosition w
POST/tracking/v0/trackers? CreateTracker w
PUT/geofencing/v0/collections/*/geofences/*? PutGeofence w
AssociateKmsKey w
AssociateSourceToS3TableIntegration w
CancelExportTask w
CancelImportTask w
CreateDelivery w
CreateExportTask w logGroupName
CreateImportTask w
CreateLogAnomalyDetector w
CreateLogGroup w logGroupName
CreateLogStream w logGroupName
CreateLookupTable w
CreateScheduledQuery w
DeleteAccountPolicy w
DeleteDataProtectionPolicy w
DeleteDelivery w
DeleteDeliveryDestination w
DeleteDeliveryDestinationPolicy w
DeleteDeliverySource w
DeleteDestination w
DeleteIndexPolicy w
DeleteIntegration w
DeleteLogAnomalyDetector w
DeleteLogGroup w logGroupName
DeleteLogStream w logGroupName
DeleteLookupTable w
DeleteMetricFilter w logGroupName
DeleteQueryDefinition w
DeleteResourcePolicy w
DeleteRetentionPolicy w logGroupName
DeleteScheduledQuery w
DeleteSubscriptionFilter w logGroupName
DeleteSyslogConfiguration w
DeleteTransformer w
DescribeAccountPolicies r
DescribeConfigurationTemplates r
DescribeDeliveries r
DescribeDeliveryDestinations r
DescribeDeliverySources r
DescribeDestinations r
DescribeExportTasks r
DescribeFieldIndexes r
DescribeImportTaskBatches r
DescribeImportTasks r
DescribeIndexPolicies r
DescribeLogGroups r
DescribeLogStreams r
DescribeLookupTables r
DescribeMetricFilters r
DescribeQueries r
DescribeQueryDefinitions r
DescribeResourcePolicies r
DescribeSubscriptionFilters r logGroupName
DisassociateKmsKey w
DisassociateSourceFromS3TableIntegration w
FilterLogEvents r
GetDataProtectionPolicy r
GetDelivery r
GetDeliveryDestination r
GetDeliveryDestinationPolicy r
GetDeliverySource r
GetIntegration r
GetLogAnomalyDetector r
GetLogEvents r
GetLogFields r
GetLogGroupFields r
GetLogObject r
GetLogRecord r
GetLookupTable r
GetQueryResults r
GetScheduledQuery r
GetScheduledQueryHistory r
GetStorageTierPolicy r
GetTransformer r
ListAggregateLogGroupSummaries r
ListAnomalies r
ListIntegrations r
ListLogAnomalyDetectors r
ListLogGroups r
ListLogGroupsForQuery r
ListScheduledQueries r
ListSourcesForS3TableIntegration r
ListSyslogConfigurations r
ListTagsForResource r
ListTagsLogGroup r logGroupName
PutAccountPolicy w
PutBearerTokenAuthentication w
PutDataProtectionPolicy w
PutDeliveryDestination w
PutDeliveryDestinationPolicy w
PutDeliverySource w
PutDestination w
PutDestinationPolicy w
PutIndexPolicy w
PutIntegration w
PutLogEvents w logGroupName
PutLogGroupDeletionProtection w
PutMetricFilter w logGroupName
PutQueryDefinition w
PutResourcePolicy w
PutRetentionPolicy w logGroupName
PutStorageTierPolicy w
PutSubscriptionFilter w logGroupName
PutSyslogConfiguration w
PutTransformer w
StartLiveTail r
StartQuery r
StopQuery r
TagLogGroup w logGroupName
TagResource w
TestMetricFilter r
TestTransformer r
UntagLogGroup w logGroupName
UntagResource w
UpdateAnomaly w
UpdateDeliveryConfiguration w
UpdateLogAnomalyDetector w
UpdateLookupTable w
UpdateScheduledQuery w
CreateDataset w
CreateInferenceScheduler w
CreateLabel w
CreateLabelGroup w
CreateModel w
CreateRetrainingScheduler w
DeleteDataset w
DeleteInferenceScheduler w
DeleteLabel w
DeleteLabelGroup w
DeleteModel w
DeleteResourcePolicy w
DeleteRetrainingScheduler w
DescribeDataIngestionJob r
DescribeDataset r
DescribeInferenceScheduler r
DescribeLabel r
DescribeLabelGroup r
DescribeModel r
DescribeModelVersion r
DescribeResourcePolicy r
DescribeRetrainingScheduler r
ImportDataset w
ImportModelVersion w
ListDataIngestionJobs r
ListDatasets r
ListInferenceEvents r
ListInferenceExecutions r
ListInferenceSchedulers r
ListLabelGroups r
ListLabels r
ListModelVersions r
ListModels r
ListRetrainingSchedulers r
ListSensorStatistics r
ListTagsForResource r
PutResourcePolicy w
StartDataIngestionJob w
StartInferenceScheduler w
StartRetrainingScheduler w
StopInferenceScheduler w
StopRetrainingScheduler w
TagResource w
UntagResource w
UpdateActiveModelVersion w
UpdateInferenceScheduler w
UpdateLabelGroup w
UpdateModel w
UpdateRetrainingScheduler w
DELETE/applications/*/environment/*? DeleteApplicationFromEnvironment w
DELETE/applications/*? DeleteApplication w
DELETE/environments/*? DeleteEnvironment w
DELETE/tags/*? UntagResource w
GET/applications/*/batch-job-definitions? ListBatchJobDefinitions r
GET/applications/*/batch-job-executions/*/steps? ListBatchJobRestartPoints r
GET/applications/*/batch-job-executions/*? GetBatchJobExecution r
GET/applications/*/batch-job-executions? ListBatchJobExecutions r
GET/applications/*/dataset-export-tasks/*? GetDataSetExportTask r
GET/applications/*/dataset-export-tasks? ListDataSetExportHistory r
GET/applications/*/dataset-import-tasks/*? GetDataSetImportTask r
GET/applications/*/dataset-import-tasks? ListDataSetImportHistory r
GET/applications/*/datasets/*? GetDataSetDetails r
GET/applications/*/datasets? ListDataSets r
GET/applications/*/deployments/*? GetDeployment r
GET/applications/*/deployments? ListDeployments r
GET/applications/*/versions/*? GetApplicationVersion r
GET/applications/*/versions? ListApplicationVersions r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/engine-versions? ListEngineVersions r
GET/environments/*? GetEnvironment r
GET/environments? ListEnvironments r
GET/signed-bi-url? GetSignedBluinsightsUrl c
GET/tags/*? ListTagsForResource r
PATCH/applications/*? UpdateApplication w
PATCH/environments/*? UpdateEnvironment w
POST/applications/*/batch-job-executions/*/cancel? CancelBatchJobExecution w
POST/applications/*/batch-job? StartBatchJob w
POST/applications/*/dataset-export-task? CreateDataSetExportTask w
POST/applications/*/dataset-import-task? CreateDataSetImportTask w
POST/applications/*/deployments? CreateDeployment w
POST/applications/*/start? StartApplication w
POST/applications/*/stop? StopApplication w
POST/applications? CreateApplication w
POST/environments? CreateEnvironment w
POST/tags/*? TagResource w
AddTags w
CreateBatchPrediction w
CreateDataSourceFromRDS w
CreateDataSourceFromRedshift w
CreateDataSourceFromS3 w
CreateEvaluation w
CreateMLModel w
CreateRealtimeEndpoint w
DeleteBatchPrediction w
DeleteDataSource w
DeleteEvaluation w
DeleteMLModel w
DeleteRealtimeEndpoint w
DeleteTags w
DescribeBatchPredictions r
DescribeDataSources r
DescribeEvaluations r
DescribeMLModels r
DescribeTags r
GetBatchPrediction r
GetDataSource r
GetEvaluation r
GetMLModel r
Predict w
UpdateBatchPrediction w
UpdateDataSource w
UpdateEvaluation w
UpdateMLModel w
DELETE/admin? DisableOrganizationAdminAccount w
DELETE/allow-lists/*? DeleteAllowList w
DELETE/custom-data-identifiers/*? DeleteCustomDataIdentifier w
DELETE/findingsfilters/*? DeleteFindingsFilter w
DELETE/macie? DisableMacie w
DELETE/members/*? DeleteMember w
DELETE/tags/*? UntagResource w
GET/admin/configuration? DescribeOrganizationConfiguration r
GET/admin? ListOrganizationAdminAccounts r
GET/administrator? GetAdministratorAccount r
GET/allow-lists/*? GetAllowList r
GET/allow-lists? ListAllowLists r
GET/automated-discovery/accounts? ListAutomatedDiscoveryAccounts r
GET/automated-discovery/configuration? GetAutomatedDiscoveryConfiguration r
GET/classification-export-configuration? GetClassificationExportConfiguration r
GET/classification-scopes/*? GetClassificationScope r
GET/classification-scopes? ListClassificationScopes r
GET/custom-data-identifiers/*? GetCustomDataIdentifier r
GET/findings-publication-configuration? GetFindingsPublicationConfiguration r
GET/findings/*/reveal/availability? GetSensitiveDataOccurrencesAvailability r
GET/findings/*/reveal? GetSensitiveDataOccurrences r
GET/findingsfilters/*? GetFindingsFilter r
GET/findingsfilters? ListFindingsFilters r
GET/invitations/count? GetInvitationsCount r
GET/invitations? ListInvitations r
GET/jobs/*? DescribeClassificationJob r
GET/macie? GetMacieSession r
GET/master? GetMasterAccount r
GET/members/*? GetMember r
GET/members? ListMembers r
GET/resource-profiles/artifacts? ListResourceProfileArtifacts r
GET/resource-profiles/detections? ListResourceProfileDetections r
GET/resource-profiles? GetResourceProfile r
GET/reveal-configuration? GetRevealConfiguration r
GET/tags/*? ListTagsForResource r
GET/templates/sensitivity-inspections/*? GetSensitivityInspectionTemplate r
GET/templates/sensitivity-inspections? ListSensitivityInspectionTemplates r
GET/usage? GetUsageTotals r
PATCH/admin/configuration? UpdateOrganizationConfiguration w
PATCH/automated-discovery/accounts? BatchUpdateAutomatedDiscoveryAccounts w
PATCH/classification-scopes/*? UpdateClassificationScope w
PATCH/findingsfilters/*? UpdateFindingsFilter w
PATCH/jobs/*? UpdateClassificationJob w
PATCH/macie/members/*? UpdateMemberSession w
PATCH/macie? UpdateMacieSession w
PATCH/resource-profiles/detections? UpdateResourceProfileDetections w
PATCH/resource-profiles? UpdateResourceProfile w
POST/admin? EnableOrganizationAdminAccount w
POST/administrator/disassociate? DisassociateFromAdministratorAccount w
POST/allow-lists? CreateAllowList w
POST/custom-data-identifiers/get? BatchGetCustomDataIdentifiers r
POST/custom-data-identifiers/list? ListCustomDataIdentifiers r
POST/custom-data-identifiers/test? TestCustomDataIdentifier w
POST/custom-data-identifiers? CreateCustomDataIdentifier w
POST/datasources/s3/statistics? GetBucketStatistics r
POST/datasources/s3? DescribeBuckets r
POST/datasources/search-resources? SearchResources r
POST/findings/describe? GetFindings r
POST/findings/sample? CreateSampleFindings w
POST/findings/statistics? GetFindingStatistics r
POST/findings? ListFindings r
POST/findingsfilters? CreateFindingsFilter w
POST/invitations/accept? AcceptInvitation w
POST/invitations/decline? DeclineInvitations w
POST/invitations/delete? DeleteInvitations w
POST/invitations? CreateInvitations w
POST/jobs/list? ListClassificationJobs r
POST/jobs? CreateClassificationJob w
POST/macie? EnableMacie w
POST/managed-data-identifiers/list? ListManagedDataIdentifiers r
POST/master/disassociate? DisassociateFromMasterAccount w
POST/members/disassociate/*? DisassociateMember w
POST/members? CreateMember w
POST/tags/*? TagResource w
POST/usage/statistics? GetUsageStatistics r
PUT/allow-lists/*? UpdateAllowList w
PUT/automated-discovery/configuration? UpdateAutomatedDiscoveryConfiguration w
PUT/classification-export-configuration? PutClassificationExportConfiguration w
PUT/findings-publication-configuration? PutFindingsPublicationConfiguration w
PUT/reveal-configuration? UpdateRevealConfiguration w
PUT/templates/sensitivity-inspections/*? UpdateSensitivityInspectionTemplate w
CreateAddonInstance w
CreateAddonSubscription w
CreateAddressList w
CreateAddressListImportJob w
CreateArchive w
CreateIngressPoint w
CreateRelay w
CreateRuleSet w
CreateTrafficPolicy w
DeleteAddonInstance w
DeleteAddonSubscription w
DeleteAddressList w
DeleteArchive w
DeleteIngressPoint w
DeleteRelay w
DeleteRuleSet w
DeleteTrafficPolicy w
DeregisterMemberFromAddressList w
GetAddonInstance r
GetAddonSubscription r
GetAddressList r
GetAddressListImportJob c
GetArchive r
GetArchiveExport r
GetArchiveMessage c
GetArchiveMessageContent r
GetArchiveSearch r
GetArchiveSearchResults r
GetIngressPoint r
GetMemberOfAddressList r
GetRelay r
GetRuleSet r
GetTrafficPolicy r
ListAddonInstances r
ListAddonSubscriptions r
ListAddressListImportJobs c
ListAddressLists r
ListArchiveExports r
ListArchiveSearches r
ListArchives r
ListIngressPoints r
ListMembersOfAddressList r
ListRelays r
ListRuleSets r
ListTagsForResource r
ListTrafficPolicies r
RegisterMemberToAddressList w
StartAddressListImportJob w
StartArchiveExport w
StartArchiveSearch w
StopAddressListImportJob w
StopArchiveExport w
StopArchiveSearch w
TagResource w
UntagResource w
UpdateArchive w
UpdateIngressPoint w
UpdateRelay w
UpdateRuleSet w
UpdateTrafficPolicy w
DELETE/accessors/*? DeleteAccessor w
DELETE/invitations/*? RejectInvitation w
DELETE/networks/*/members/*? DeleteMember w
DELETE/networks/*/nodes/*? DeleteNode w
DELETE/tags/*? UntagResource w
GET/accessors/*? GetAccessor c
GET/accessors? ListAccessors r
GET/invitations? ListInvitations r
GET/networks/*/members/*? GetMember r
GET/networks/*/members? ListMembers r
GET/networks/*/nodes/*? GetNode r
GET/networks/*/nodes? ListNodes r
GET/networks/*/proposals/*/votes? ListProposalVotes r
GET/networks/*/proposals/*? GetProposal r
GET/networks/*/proposals? ListProposals r
GET/networks/*? GetNetwork r
GET/networks? ListNetworks r
GET/tags/*? ListTagsForResource r
PATCH/networks/*/members/*? UpdateMember w
PATCH/networks/*/nodes/*? UpdateNode w
POST/accessors? CreateAccessor w
POST/networks/*/members? CreateMember w
POST/networks/*/nodes? CreateNode w
POST/networks/*/proposals/*/votes? VoteOnProposal w
POST/networks/*/proposals? CreateProposal w
POST/networks? CreateNetwork w
POST/tags/*? TagResource w
POST/batch-get-token-balance? BatchGetTokenBalance r
POST/get-asset-contract? GetAssetContract r
POST/get-token-balance? GetTokenBalance r
POST/get-transaction? GetTransaction r
POST/list-asset-contracts? ListAssetContracts r
POST/list-filtered-transaction-events? ListFilteredTransactionEvents r
POST/list-token-balances? ListTokenBalances r
POST/list-transaction-events? ListTransactionEvents r
POST/list-transactions? ListTransactions r
AcceptAgreementCancellationRequest w
AcceptAgreementPaymentRequest w
AcceptAgreementRequest w
BatchCreateBillingAdjustmentRequest w
CancelAgreement w
CancelAgreementCancellationRequest w
CancelAgreementPaymentRequest w
CreateAgreementRequest w
DescribeAgreement r
GetAgreementCancellationRequest r
GetAgreementEntitlements c
GetAgreementPaymentRequest r
GetAgreementTerms r
GetBillingAdjustmentRequest r
ListAgreementCancellationRequests r
ListAgreementCharges r
ListAgreementInvoiceLineItems r
ListAgreementPaymentRequests r
ListBillingAdjustmentRequests r
RejectAgreementCancellationRequest w
RejectAgreementPaymentRequest w
SearchAgreements r
SendAgreementCancellationRequest w
SendAgreementPaymentRequest w
UpdatePurchaseOrders w
DELETE/DeleteResourcePolicy? DeleteResourcePolicy w
GET/DescribeChangeSet? DescribeChangeSet r
GET/DescribeEntity? DescribeEntity r
GET/GetResourcePolicy? GetResourcePolicy r
PATCH/CancelChangeSet? CancelChangeSet w
POST/BatchDescribeEntities? BatchDescribeEntities r
POST/DescribeAssessment? DescribeAssessment r
POST/ListAssessments? ListAssessments r
POST/ListChangeSets? ListChangeSets r
POST/ListEntities? ListEntities r
POST/ListTagsForResource? ListTagsForResource r
POST/PutResourcePolicy? PutResourcePolicy w
POST/StartChangeSet? StartChangeSet w
POST/TagResource? TagResource w
POST/UntagResource? UntagResource w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/catalogs/*/products/*/deployment-parameters? PutDeploymentParameter w
POST/tags/*? TagResource w
POST/2026-02-05/getListing? GetListing r
POST/2026-02-05/getOffer? GetOffer r
POST/2026-02-05/getOfferSet? GetOfferSet r
POST/2026-02-05/getOfferTerms? GetOfferTerms r
POST/2026-02-05/getProduct? GetProduct r
POST/2026-02-05/listFulfillmentOptions? ListFulfillmentOptions r
POST/2026-02-05/listPurchaseOptions? ListPurchaseOptions r
POST/2026-02-05/searchFacets? SearchFacets r
POST/2026-02-05/searchListings? SearchListings r
GetEntitlements r
POST/getBuyerDashboard? GetBuyerDashboard c
GenerateDataSet w
StartSupportDataExport w
DELETE/tags/*? UntagResource w
DELETE/tags/global/*? UntagGlobalResource w
DELETE/v1/bridges/*/outputs/*? RemoveBridgeOutput w
DELETE/v1/bridges/*/sources/*? RemoveBridgeSource w
DELETE/v1/bridges/*? DeleteBridge w
DELETE/v1/flows/*/entitlements/*? RevokeFlowEntitlement w
DELETE/v1/flows/*/mediaStreams/*? RemoveFlowMediaStream w
DELETE/v1/flows/*/outputs/*? RemoveFlowOutput w
DELETE/v1/flows/*/source/*? RemoveFlowSource w
DELETE/v1/flows/*/vpcInterfaces/*? RemoveFlowVpcInterface w
DELETE/v1/flows/*? DeleteFlow w
DELETE/v1/gateway-instances/*? DeregisterGatewayInstance w
DELETE/v1/gateways/*? DeleteGateway w
DELETE/v1/routerInput/*? DeleteRouterInput w
DELETE/v1/routerNetworkInterface/*? DeleteRouterNetworkInterface w
DELETE/v1/routerOutput/*? DeleteRouterOutput w
GET/tags/*? ListTagsForResource r
GET/tags/global/*? ListTagsForGlobalResource r
GET/v1/bridges/*? DescribeBridge r
GET/v1/bridges? ListBridges r
GET/v1/entitlements? ListEntitlements r
GET/v1/flows/*/source-metadata? DescribeFlowSourceMetadata r
GET/v1/flows/*/source-thumbnail? DescribeFlowSourceThumbnail r
GET/v1/flows/*? DescribeFlow r
GET/v1/flows? ListFlows r
GET/v1/gateway-instances/*? DescribeGatewayInstance r
GET/v1/gateway-instances? ListGatewayInstances r
GET/v1/gateways/*? DescribeGateway r
GET/v1/gateways? ListGateways r
GET/v1/offerings/*? DescribeOffering r
GET/v1/offerings? ListOfferings r
GET/v1/reservations/*? DescribeReservation r
GET/v1/reservations? ListReservations r
GET/v1/routerInput/*/source-metadata? GetRouterInputSourceMetadata r
GET/v1/routerInput/*/thumbnail? GetRouterInputThumbnail r
GET/v1/routerInput/*? GetRouterInput r
GET/v1/routerInputs? BatchGetRouterInput r
GET/v1/routerNetworkInterface/*? GetRouterNetworkInterface r
GET/v1/routerNetworkInterfaces? BatchGetRouterNetworkInterface r
GET/v1/routerOutput/*? GetRouterOutput r
GET/v1/routerOutputs? BatchGetRouterOutput r
POST/tags/*? TagResource w
POST/tags/global/*? TagGlobalResource w
POST/v1/bridges/*/outputs? AddBridgeOutputs w
POST/v1/bridges/*/sources? AddBridgeSources w
POST/v1/bridges? CreateBridge w
POST/v1/flows/*/entitlements? GrantFlowEntitlements w
POST/v1/flows/*/mediaStreams? AddFlowMediaStreams w
POST/v1/flows/*/outputs? AddFlowOutputs w
POST/v1/flows/*/source? AddFlowSources w
POST/v1/flows/*/vpcInterfaces? AddFlowVpcInterfaces w
POST/v1/flows/start/*? StartFlow w
POST/v1/flows/stop/*? StopFlow w
POST/v1/flows? CreateFlow w
POST/v1/gateways? CreateGateway w
POST/v1/offerings/*? PurchaseOffering w
POST/v1/routerInput/restart/*? RestartRouterInput w
POST/v1/routerInput/start/*? StartRouterInput w
POST/v1/routerInput/stop/*? StopRouterInput w
POST/v1/routerInput? CreateRouterInput w
POST/v1/routerInputs? ListRouterInputs r
POST/v1/routerNetworkInterface? CreateRouterNetworkInterface w
POST/v1/routerNetworkInterfaces? ListRouterNetworkInterfaces r
POST/v1/routerOutput/restart/*? RestartRouterOutput w
POST/v1/routerOutput/start/*? StartRouterOutput w
POST/v1/routerOutput/stop/*? StopRouterOutput w
POST/v1/routerOutput? CreateRouterOutput w
POST/v1/routerOutputs? ListRouterOutputs r
PUT/v1/bridges/*/outputs/*? UpdateBridgeOutput w
PUT/v1/bridges/*/sources/*? UpdateBridgeSource w
PUT/v1/bridges/*/state? UpdateBridgeState w
PUT/v1/bridges/*? UpdateBridge w
PUT/v1/flows/*/entitlements/*? UpdateFlowEntitlement w
PUT/v1/flows/*/mediaStreams/*? UpdateFlowMediaStream w
PUT/v1/flows/*/outputs/*? UpdateFlowOutput w
PUT/v1/flows/*/source/*? UpdateFlowSource w
PUT/v1/flows/*? UpdateFlow w
PUT/v1/gateway-instances/*? UpdateGatewayInstance w
PUT/v1/routerInput/*? UpdateRouterInput w
PUT/v1/routerNetworkInterface/*? UpdateRouterNetworkInterface w
PUT/v1/routerOutput/*? UpdateRouterOutput w
PUT/v1/routerOutput/takeRouterInput/*? TakeRouterInput w
DELETE/2017-08-29/certificates/*? DisassociateCertificate w
DELETE/2017-08-29/jobTemplates/*? DeleteJobTemplate w
DELETE/2017-08-29/jobs/*? CancelJob w
DELETE/2017-08-29/policy? DeletePolicy w
DELETE/2017-08-29/presets/*? DeletePreset w
DELETE/2017-08-29/queues/*? DeleteQueue w
GET/2017-08-29/jobTemplates/*? GetJobTemplate r
GET/2017-08-29/jobTemplates? ListJobTemplates r
GET/2017-08-29/jobs/*? GetJob r
GET/2017-08-29/jobs? ListJobs r
GET/2017-08-29/jobsQueries/*? GetJobsQueryResults r
GET/2017-08-29/policy? GetPolicy r
GET/2017-08-29/presets/*? GetPreset r
GET/2017-08-29/presets? ListPresets r
GET/2017-08-29/queues/*? GetQueue r
GET/2017-08-29/queues? ListQueues r
GET/2017-08-29/search? SearchJobs r
GET/2017-08-29/tags/*? ListTagsForResource r
GET/2017-08-29/versions? ListVersions r
POST/2017-08-29/certificates? AssociateCertificate w
POST/2017-08-29/endpoints? DescribeEndpoints r
POST/2017-08-29/jobTemplates? CreateJobTemplate w
POST/2017-08-29/jobs? CreateJob w
POST/2017-08-29/jobsQueries? StartJobsQuery w
POST/2017-08-29/presets? CreatePreset w
POST/2017-08-29/probe? Probe w
POST/2017-08-29/queues? CreateQueue w
POST/2017-08-29/resourceShares? CreateResourceShare w
POST/2017-08-29/tags? TagResource w
PUT/2017-08-29/jobTemplates/*? UpdateJobTemplate w
PUT/2017-08-29/policy? PutPolicy w
PUT/2017-08-29/presets/*? UpdatePreset w
PUT/2017-08-29/queues/*? UpdateQueue w
PUT/2017-08-29/tags/*? UntagResource w
DELETE/prod/channels/*/schedule? DeleteSchedule w
DELETE/prod/channels/*? DeleteChannel w
DELETE/prod/cloudwatch-alarm-template-groups/*? DeleteCloudWatchAlarmTemplateGroup w
DELETE/prod/cloudwatch-alarm-templates/*? DeleteCloudWatchAlarmTemplate w
DELETE/prod/clusters/*/channelplacementgroups/*? DeleteChannelPlacementGroup w
DELETE/prod/clusters/*/nodes/*? DeleteNode w
DELETE/prod/clusters/*? DeleteCluster w
DELETE/prod/eventbridge-rule-template-groups/*? DeleteEventBridgeRuleTemplateGroup w
DELETE/prod/eventbridge-rule-templates/*? DeleteEventBridgeRuleTemplate w
DELETE/prod/inputSecurityGroups/*? DeleteInputSecurityGroup w
DELETE/prod/inputs/*? DeleteInput w
DELETE/prod/multiplexes/*/programs/*? DeleteMultiplexProgram w
DELETE/prod/multiplexes/*? DeleteMultiplex w
DELETE/prod/networks/*? DeleteNetwork w
DELETE/prod/reservations/*? DeleteReservation w
DELETE/prod/sdiSources/*? DeleteSdiSource w
DELETE/prod/signal-maps/*/monitor-deployment? StartDeleteMonitorDeployment w
DELETE/prod/signal-maps/*? DeleteSignalMap w
DELETE/prod/tags/*? DeleteTags w
GET/prod/accountConfiguration? DescribeAccountConfiguration r
GET/prod/channels/*/alerts? ListAlerts r
GET/prod/channels/*/schedule? DescribeSchedule r
GET/prod/channels/*/thumbnails? DescribeThumbnails r
GET/prod/channels/*? DescribeChannel r
GET/prod/channels? ListChannels r
GET/prod/cloudwatch-alarm-template-groups/*? GetCloudWatchAlarmTemplateGroup r
GET/prod/cloudwatch-alarm-template-groups? ListCloudWatchAlarmTemplateGroups r
GET/prod/cloudwatch-alarm-templates/*? GetCloudWatchAlarmTemplate r
GET/prod/cloudwatch-alarm-templates? ListCloudWatchAlarmTemplates r
GET/prod/clusters/*/alerts? ListClusterAlerts r
GET/prod/clusters/*/channelplacementgroups/*? DescribeChannelPlacementGroup r
GET/prod/clusters/*/channelplacementgroups? ListChannelPlacementGroups r
GET/prod/clusters/*/nodes/*? DescribeNode r
GET/prod/clusters/*/nodes? ListNodes r
GET/prod/clusters/*? DescribeCluster r
GET/prod/clusters? ListClusters r
GET/prod/eventbridge-rule-template-groups/*? GetEventBridgeRuleTemplateGroup r
GET/prod/eventbridge-rule-template-groups? ListEventBridgeRuleTemplateGroups r
GET/prod/eventbridge-rule-templates/*? GetEventBridgeRuleTemplate r
GET/prod/eventbridge-rule-templates? ListEventBridgeRuleTemplates r
GET/prod/inputDeviceTransfers? ListInputDeviceTransfers r
GET/prod/inputDevices/*/thumbnailData? DescribeInputDeviceThumbnail r
GET/prod/inputDevices/*? DescribeInputDevice r
GET/prod/inputDevices? ListInputDevices r
GET/prod/inputSecurityGroups/*? DescribeInputSecurityGroup r
GET/prod/inputSecurityGroups? ListInputSecurityGroups r
GET/prod/inputs/*? DescribeInput r
GET/prod/inputs? ListInputs r
GET/prod/multiplexes/*/alerts? ListMultiplexAlerts r
GET/prod/multiplexes/*/programs/*? DescribeMultiplexProgram r
GET/prod/multiplexes/*/programs? ListMultiplexPrograms r
GET/prod/multiplexes/*? DescribeMultiplex r
GET/prod/multiplexes? ListMultiplexes r
GET/prod/networks/*? DescribeNetwork r
GET/prod/networks? ListNetworks r
GET/prod/offerings/*? DescribeOffering r
GET/prod/offerings? ListOfferings r
GET/prod/reservations/*? DescribeReservation r
GET/prod/reservations? ListReservations r
GET/prod/sdiSources/*? DescribeSdiSource r
GET/prod/sdiSources? ListSdiSources r
GET/prod/signal-maps/*? GetSignalMap r
GET/prod/signal-maps? ListSignalMaps r
GET/prod/tags/*? ListTagsForResource r
GET/prod/versions? ListVersions r
PATCH/prod/cloudwatch-alarm-template-groups/*? UpdateCloudWatchAlarmTemplateGroup w
PATCH/prod/cloudwatch-alarm-templates/*? UpdateCloudWatchAlarmTemplate w
PATCH/prod/eventbridge-rule-template-groups/*? UpdateEventBridgeRuleTemplateGroup w
PATCH/prod/eventbridge-rule-templates/*? UpdateEventBridgeRuleTemplate w
PATCH/prod/signal-maps/*? StartUpdateSignalMap w
POST/prod/batch/delete? BatchDelete w
POST/prod/batch/start? BatchStart w
POST/prod/batch/stop? BatchStop w
POST/prod/channels/*/restartChannelPipelines? RestartChannelPipelines w
POST/prod/channels/*/start? StartChannel w
POST/prod/channels/*/stop? StopChannel w
POST/prod/channels? CreateChannel w
POST/prod/claimDevice? ClaimDevice w
POST/prod/cloudwatch-alarm-template-groups? CreateCloudWatchAlarmTemplateGroup w
POST/prod/cloudwatch-alarm-templates? CreateCloudWatchAlarmTemplate w
POST/prod/clusters/*/channelplacementgroups? CreateChannelPlacementGroup w
POST/prod/clusters/*/nodeRegistrationScript? CreateNodeRegistrationScript w
POST/prod/clusters/*/nodes? CreateNode w
POST/prod/clusters? CreateCluster w
POST/prod/eventbridge-rule-template-groups? CreateEventBridgeRuleTemplateGroup w
POST/prod/eventbridge-rule-templates? CreateEventBridgeRuleTemplate w
POST/prod/inputDevices/*/accept? AcceptInputDeviceTransfer w
POST/prod/inputDevices/*/cancel? CancelInputDeviceTransfer w
POST/prod/inputDevices/*/reboot? RebootInputDevice w
POST/prod/inputDevices/*/reject? RejectInputDeviceTransfer w
POST/prod/inputDevices/*/start? StartInputDevice w
POST/prod/inputDevices/*/startInputDeviceMaintenanceWindow? StartInputDeviceMaintenanceWindow w
POST/prod/inputDevices/*/stop? StopInputDevice w
POST/prod/inputDevices/*/transfer? TransferInputDevice w
POST/prod/inputSecurityGroups? CreateInputSecurityGroup w
POST/prod/inputs/*/partners? CreatePartnerInput w
POST/prod/inputs? CreateInput w
POST/prod/multiplexes/*/programs? CreateMultiplexProgram w
POST/prod/multiplexes/*/start? StartMultiplex w
POST/prod/multiplexes/*/stop? StopMultiplex w
POST/prod/multiplexes? CreateMultiplex w
POST/prod/networks? CreateNetwork w
POST/prod/offerings/*/purchase? PurchaseOffering w
POST/prod/sdiSources? CreateSdiSource w
POST/prod/signal-maps/*/monitor-deployment? StartMonitorDeployment w
POST/prod/signal-maps? CreateSignalMap w
POST/prod/tags/*? CreateTags w
PUT/prod/accountConfiguration? UpdateAccountConfiguration w
PUT/prod/channels/*/channelClass? UpdateChannelClass w
PUT/prod/channels/*/schedule? BatchUpdateSchedule w
PUT/prod/channels/*? UpdateChannel w
PUT/prod/clusters/*/channelplacementgroups/*? UpdateChannelPlacementGroup w
PUT/prod/clusters/*/nodes/*/state? UpdateNodeState w
PUT/prod/clusters/*/nodes/*? UpdateNode w
PUT/prod/clusters/*? UpdateCluster w
PUT/prod/inputDevices/*? UpdateInputDevice w
PUT/prod/inputSecurityGroups/*? UpdateInputSecurityGroup w
PUT/prod/inputs/*? UpdateInput w
PUT/prod/multiplexes/*/programs/*? UpdateMultiplexProgram w
PUT/prod/multiplexes/*? UpdateMultiplex w
PUT/prod/networks/*? UpdateNetwork w
PUT/prod/reservations/*? UpdateReservation w
PUT/prod/sdiSources/*? UpdateSdiSource w
DELETE/channels/*? DeleteChannel w
DELETE/origin_endpoints/*? DeleteOriginEndpoint w
DELETE/tags/*? UntagResource w
GET/channels/*? DescribeChannel c
GET/channels? ListChannels c
GET/harvest_jobs/*? DescribeHarvestJob r
GET/harvest_jobs? ListHarvestJobs r
GET/origin_endpoints/*? DescribeOriginEndpoint c
GET/origin_endpoints? ListOriginEndpoints c
GET/tags/*? ListTagsForResource r
POST/channels? CreateChannel w
POST/harvest_jobs? CreateHarvestJob w
POST/origin_endpoints? CreateOriginEndpoint w
POST/tags/*? TagResource w
PUT/channels/*/configure_logs? ConfigureLogs w
PUT/channels/*/credentials? RotateChannelCredentials w
PUT/channels/*/ingest_endpoints/*/credentials? RotateIngestEndpointCredentials w
PUT/channels/*? UpdateChannel w
PUT/origin_endpoints/*? UpdateOriginEndpoint w
DELETE/assets/*? DeleteAsset w
DELETE/packaging_configurations/*? DeletePackagingConfiguration w
DELETE/packaging_groups/*? DeletePackagingGroup w
DELETE/tags/*? UntagResource w
GET/assets/*? DescribeAsset r
GET/assets? ListAssets r
GET/packaging_configurations/*? DescribePackagingConfiguration r
GET/packaging_configurations? ListPackagingConfigurations r
GET/packaging_groups/*? DescribePackagingGroup c
GET/packaging_groups? ListPackagingGroups c
GET/tags/*? ListTagsForResource r
POST/assets? CreateAsset w
POST/packaging_configurations? CreatePackagingConfiguration w
POST/packaging_groups? CreatePackagingGroup w
POST/tags/*? TagResource w
PUT/packaging_groups/*/configure_logs? ConfigureLogs w
PUT/packaging_groups/*? UpdatePackagingGroup w
DELETE/channelGroup/*/channel/*/originEndpoint/*/policy? DeleteOriginEndpointPolicy w
DELETE/channelGroup/*/channel/*/originEndpoint/*? DeleteOriginEndpoint w
DELETE/channelGroup/*/channel/*/policy? DeleteChannelPolicy w
DELETE/channelGroup/*/channel/*? DeleteChannel w
DELETE/channelGroup/*? DeleteChannelGroup w
DELETE/tags/*? UntagResource w
GET/channelGroup/*/channel/*/originEndpoint/*/harvestJob/*? GetHarvestJob r
GET/channelGroup/*/channel/*/originEndpoint/*/policy? GetOriginEndpointPolicy r
GET/channelGroup/*/channel/*/originEndpoint/*? GetOriginEndpoint r
GET/channelGroup/*/channel/*/originEndpoint? ListOriginEndpoints r
GET/channelGroup/*/channel/*/policy? GetChannelPolicy r
GET/channelGroup/*/channel/*? GetChannel r
GET/channelGroup/*/channel? ListChannels r
GET/channelGroup/*/harvestJob? ListHarvestJobs r
GET/channelGroup/*? GetChannelGroup r
GET/channelGroup? ListChannelGroups r
GET/tags/*? ListTagsForResource r
POST/channelGroup/*/channel/*/originEndpoint/*/harvestJob? CreateHarvestJob w
POST/channelGroup/*/channel/*/originEndpoint/*/policy? PutOriginEndpointPolicy w
POST/channelGroup/*/channel/*/originEndpoint/*/reset? ResetOriginEndpointState w
POST/channelGroup/*/channel/*/originEndpoint? CreateOriginEndpoint w
POST/channelGroup/*/channel/*/reset? ResetChannelState w
POST/channelGroup/*/channel? CreateChannel w
POST/channelGroup? CreateChannelGroup w
POST/tags/*? TagResource w
PUT/channelGroup/*/channel/*/originEndpoint/*/harvestJob/*? CancelHarvestJob w
PUT/channelGroup/*/channel/*/originEndpoint/*? UpdateOriginEndpoint w
PUT/channelGroup/*/channel/*/policy? PutChannelPolicy w
PUT/channelGroup/*/channel/*? UpdateChannel w
PUT/channelGroup/*? UpdateChannelGroup w
CreateContainer w
DeleteContainer w
DeleteContainerPolicy w
DeleteCorsPolicy w
DeleteLifecyclePolicy w
DeleteMetricPolicy w
DescribeContainer r
GetContainerPolicy r
GetCorsPolicy r
GetLifecyclePolicy r
GetMetricPolicy r
ListContainers r
ListTagsForResource r
PutContainerPolicy w
PutCorsPolicy w
PutLifecyclePolicy w
PutMetricPolicy w
StartAccessLogging w
StopAccessLogging w
TagResource w
UntagResource w
DELETE/+? DeleteObject w
GET/+? GetObject r
GET? ListItems r
HEAD/+? DescribeObject r
PUT/+? PutObject w
DELETE/channel/*/policy? DeleteChannelPolicy w
DELETE/channel/*/program/*? DeleteProgram w
DELETE/channel/*? DeleteChannel w
DELETE/function/*? DeleteFunction w
DELETE/playbackConfiguration/*? DeletePlaybackConfiguration w
DELETE/prefetchSchedule/*/*? DeletePrefetchSchedule w
DELETE/sourceLocation/*/liveSource/*? DeleteLiveSource w
DELETE/sourceLocation/*/vodSource/*? DeleteVodSource w
DELETE/sourceLocation/*? DeleteSourceLocation w
DELETE/tags/*? UntagResource w
GET/alerts? ListAlerts r
GET/channel/*/policy? GetChannelPolicy r
GET/channel/*/program/*? DescribeProgram r
GET/channel/*/schedule? GetChannelSchedule r
GET/channel/*? DescribeChannel r
GET/channels? ListChannels r
GET/function/*? GetFunction r
GET/functions? ListFunctions r
GET/playbackConfiguration/*? GetPlaybackConfiguration r
GET/playbackConfigurations? ListPlaybackConfigurations r
GET/prefetchSchedule/*/*? GetPrefetchSchedule r
GET/sourceLocation/*/liveSource/*? DescribeLiveSource r
GET/sourceLocation/*/liveSources? ListLiveSources r
GET/sourceLocation/*/vodSource/*? DescribeVodSource r
GET/sourceLocation/*/vodSources? ListVodSources r
GET/sourceLocation/*? DescribeSourceLocation r
GET/sourceLocations? ListSourceLocations r
GET/tags/*? ListTagsForResource r
POST/channel/*/program/*? CreateProgram w
POST/channel/*? CreateChannel w
POST/prefetchSchedule/*/*? CreatePrefetchSchedule w
POST/prefetchSchedule/*? ListPrefetchSchedules r
POST/sourceLocation/*/liveSource/*? CreateLiveSource w
POST/sourceLocation/*/vodSource/*? CreateVodSource w
POST/sourceLocation/*? CreateSourceLocation w
POST/tags/*? TagResource w
PUT/channel/*/policy? PutChannelPolicy w
PUT/channel/*/program/*? UpdateProgram w
PUT/channel/*/start? StartChannel w
PUT/channel/*/stop? StopChannel w
PUT/channel/*? UpdateChannel w
PUT/configureLogs/channel? ConfigureLogsForChannel w
PUT/configureLogs/playbackConfiguration? ConfigureLogsForPlaybackConfiguration w
PUT/function/*? PutFunction w
PUT/playbackConfiguration? PutPlaybackConfiguration w
PUT/sourceLocation/*/liveSource/*? UpdateLiveSource w
PUT/sourceLocation/*/vodSource/*? UpdateVodSource w
PUT/sourceLocation/*? UpdateSourceLocation w
DELETE/datastore/*? DeleteDatastore w
DELETE/tags/*? UntagResource w
GET/datastore/*? GetDatastore r
GET/datastore? ListDatastores r
GET/getDICOMImportJob/datastore/*/job/*? GetDICOMImportJob r
GET/listDICOMImportJobs/datastore/*? ListDICOMImportJobs r
GET/tags/*? ListTagsForResource r
POST/datastore/*/imageSet/*/copyImageSet? CopyImageSet w
POST/datastore/*/imageSet/*/deleteImageSet? DeleteImageSet w
POST/datastore/*/imageSet/*/getImageFrame? GetImageFrame r
POST/datastore/*/imageSet/*/getImageSet? GetImageSet r
POST/datastore/*/imageSet/*/getImageSetMetadata? GetImageSetMetadata r
POST/datastore/*/imageSet/*/listImageSetVersions? ListImageSetVersions r
POST/datastore/*/imageSet/*/updateImageSetMetadata? UpdateImageSetMetadata w
POST/datastore/*/searchImageSets? SearchImageSets r
POST/datastore? CreateDatastore w
POST/startDICOMImportJob/datastore/*? StartDICOMImportJob w
POST/tags/*? TagResource w
BatchUpdateCluster w
CopySnapshot w
CreateACL w
CreateCluster w
CreateMultiRegionCluster w
CreateParameterGroup w
CreateSnapshot w
CreateSubnetGroup w
CreateUser w
DeleteACL w
DeleteCluster w
DeleteMultiRegionCluster w
DeleteParameterGroup w
DeleteSnapshot w
DeleteSubnetGroup w
DeleteUser w
DescribeACLs r
DescribeClusters r
DescribeEngineVersions r
DescribeEvents r
DescribeMultiRegionClusters r
DescribeMultiRegionParameterGroups r
DescribeMultiRegionParameters r
DescribeParameterGroups r
DescribeParameters r
DescribeReservedNodes r
DescribeReservedNodesOfferings r
DescribeServiceUpdates r
DescribeSnapshots r
DescribeSubnetGroups r
DescribeUsers r
FailoverShard w
ListAllowedMultiRegionClusterUpdates r
ListAllowedNodeTypeUpdates r
ListTags r
PurchaseReservedNodesOffering w
ResetParameterGroup w
TagResource w
UntagResource w
UpdateACL w
UpdateCluster w
UpdateMultiRegionCluster w
UpdateParameterGroup w
UpdateSubnetGroup w
UpdateUser w
BatchMeterUsage w
MeterUsage w
RegisterUsage w
ResolveCustomer w
AssociateCreatedArtifact w
AssociateDiscoveredResource w
AssociateSourceResource w
CreateProgressUpdateStream w
DeleteProgressUpdateStream w
DescribeApplicationState r
DescribeMigrationTask r
DisassociateCreatedArtifact w
DisassociateDiscoveredResource w
DisassociateSourceResource w
ImportMigrationTask w
ListApplicationStates r
ListCreatedArtifacts r
ListDiscoveredResources r
ListMigrationTaskUpdates r
ListMigrationTasks r
ListProgressUpdateStreams r
ListSourceResources r
NotifyApplicationState w
NotifyMigrationTaskState w
PutResourceAttributes w
DELETE/tags/*? UntagResource w
GET/DescribeVcenterClients? DescribeVcenterClients r
GET/tags/*? ListTagsForResource r
POST/ArchiveApplication? ArchiveApplication w
POST/ArchiveWave? ArchiveWave w
POST/AssociateApplications? AssociateApplications w
POST/AssociateSourceServers? AssociateSourceServers w
POST/ChangeServerLifeCycleState? ChangeServerLifeCycleState w
POST/CreateApplication? CreateApplication w
POST/CreateConnector? CreateConnector w
POST/CreateLaunchConfigurationTemplate? CreateLaunchConfigurationTemplate w
POST/CreateReplicationConfigurationTemplate? CreateReplicationConfigurationTemplate w
POST/CreateWave? CreateWave w
POST/DeleteApplication? DeleteApplication w
POST/DeleteConnector? DeleteConnector w
POST/DeleteJob? DeleteJob w
POST/DeleteLaunchConfigurationTemplate? DeleteLaunchConfigurationTemplate w
POST/DeleteReplicationConfigurationTemplate? DeleteReplicationConfigurationTemplate w
POST/DeleteSourceServer? DeleteSourceServer w
POST/DeleteVcenterClient? DeleteVcenterClient w
POST/DeleteWave? DeleteWave w
POST/DescribeJobLogItems? DescribeJobLogItems r
POST/DescribeJobs? DescribeJobs r
POST/DescribeLaunchConfigurationTemplates? DescribeLaunchConfigurationTemplates r
POST/DescribeReplicationConfigurationTemplates? DescribeReplicationConfigurationTemplates r
POST/DescribeSourceServers? DescribeSourceServers r
POST/DisassociateApplications? DisassociateApplications w
POST/DisassociateSourceServers? DisassociateSourceServers w
POST/DisconnectFromService? DisconnectFromService w
POST/FinalizeCutover? FinalizeCutover w
POST/GetLaunchConfiguration? GetLaunchConfiguration r
POST/GetReplicationConfiguration? GetReplicationConfiguration r
POST/InitializeService? InitializeService w
POST/ListApplications? ListApplications r
POST/ListConnectors? ListConnectors r
POST/ListExportErrors? ListExportErrors r
POST/ListExports? ListExports r
POST/ListImportErrors? ListImportErrors r
POST/ListImports? ListImports r
POST/ListManagedAccounts? ListManagedAccounts r
POST/ListSourceServerActions? ListSourceServerActions r
POST/ListTemplateActions? ListTemplateActions r
POST/ListWaves? ListWaves r
POST/MarkAsArchived? MarkAsArchived w
POST/PauseReplication? PauseReplication w
POST/PutSourceServerAction? PutSourceServerAction w
POST/PutTemplateAction? PutTemplateAction w
POST/RemoveSourceServerAction? RemoveSourceServerAction w
POST/RemoveTemplateAction? RemoveTemplateAction w
POST/ResumeReplication? ResumeReplication w
POST/RetryDataReplication? RetryDataReplication w
POST/StartCutover? StartCutover w
POST/StartExport? StartExport w
POST/StartImport? StartImport w
POST/StartReplication? StartReplication w
POST/StartTest? StartTest w
POST/StopReplication? StopReplication w
POST/TerminateTargetInstances? TerminateTargetInstances w
POST/UnarchiveApplication? UnarchiveApplication w
POST/UnarchiveWave? UnarchiveWave w
POST/UpdateApplication? UpdateApplication w
POST/UpdateConnector? UpdateConnector w
POST/UpdateLaunchConfiguration? UpdateLaunchConfiguration w
POST/UpdateLaunchConfigurationTemplate? UpdateLaunchConfigurationTemplate w
POST/UpdateReplicationConfiguration? UpdateReplicationConfiguration w
POST/UpdateReplicationConfigurationTemplate? UpdateReplicationConfigurationTemplate w
POST/UpdateSourceServer? UpdateSourceServer w
POST/UpdateSourceServerReplicationType? UpdateSourceServerReplicationType w
POST/UpdateWave? UpdateWave w
POST/network-migration/CreateNetworkMigrationDefinition? CreateNetworkMigrationDefinition w
POST/network-migration/DeleteNetworkMigrationDefinition? DeleteNetworkMigrationDefinition w
POST/network-migration/GetNetworkMigrationDefinition? GetNetworkMigrationDefinition r
POST/network-migration/GetNetworkMigrationMapperSegmentConstruct? GetNetworkMigrationMapperSegmentConstruct r
POST/network-migration/ListImportFileEnrichments? ListImportFileEnrichments r
POST/network-migration/ListNetworkMigrationAnalyses? ListNetworkMigrationAnalyses r
POST/network-migration/ListNetworkMigrationAnalysisResults? ListNetworkMigrationAnalysisResults r
POST/network-migration/ListNetworkMigrationCodeGenerationSegments? ListNetworkMigrationCodeGenerationSegments r
POST/network-migration/ListNetworkMigrationCodeGenerations? ListNetworkMigrationCodeGenerations r
POST/network-migration/ListNetworkMigrationDefinitions? ListNetworkMigrationDefinitions r
POST/network-migration/ListNetworkMigrationDeployedStacks? ListNetworkMigrationDeployedStacks r
POST/network-migration/ListNetworkMigrationDeployments? ListNetworkMigrationDeployments r
POST/network-migration/ListNetworkMigrationExecutions? ListNetworkMigrationExecutions r
POST/network-migration/ListNetworkMigrationMapperSegmentConstructs? ListNetworkMigrationMapperSegmentConstructs r
POST/network-migration/ListNetworkMigrationMapperSegments? ListNetworkMigrationMapperSegments r
POST/network-migration/ListNetworkMigrationMappingUpdates? ListNetworkMigrationMappingUpdates r
POST/network-migration/ListNetworkMigrationMappings? ListNetworkMigrationMappings r
POST/network-migration/StartImportFileEnrichment? StartImportFileEnrichment w
POST/network-migration/StartNetworkMigrationAnalysis? StartNetworkMigrationAnalysis w
POST/network-migration/StartNetworkMigrationCodeGeneration? StartNetworkMigrationCodeGeneration w
POST/network-migration/StartNetworkMigrationDeployment? StartNetworkMigrationDeployment w
POST/network-migration/StartNetworkMigrationMapping? StartNetworkMigrationMapping w
POST/network-migration/StartNetworkMigrationMappingUpdate? StartNetworkMigrationMappingUpdate w
POST/network-migration/UpdateNetworkMigrationDefinition? UpdateNetworkMigrationDefinition w
POST/network-migration/UpdateNetworkMigrationMapperSegment? UpdateNetworkMigrationMapperSegment w
POST/tags/*? TagResource w
DELETE/environments/*/applications/*/routes/*? DeleteRoute w
DELETE/environments/*/applications/*/services/*? DeleteService w
DELETE/environments/*/applications/*? DeleteApplication w
DELETE/environments/*? DeleteEnvironment w
DELETE/resourcepolicy/*? DeleteResourcePolicy w
DELETE/tags/*? UntagResource w
GET/environments/*/applications/*/routes/*? GetRoute r
GET/environments/*/applications/*/routes? ListRoutes r
GET/environments/*/applications/*/services/*? GetService r
GET/environments/*/applications/*/services? ListServices r
GET/environments/*/applications/*? GetApplication r
GET/environments/*/applications? ListApplications r
GET/environments/*/vpcs? ListEnvironmentVpcs r
GET/environments/*? GetEnvironment r
GET/environments? ListEnvironments r
GET/resourcepolicy/*? GetResourcePolicy r
GET/tags/*? ListTagsForResource r
PATCH/environments/*/applications/*/routes/*? UpdateRoute w
POST/environments/*/applications/*/routes? CreateRoute w
POST/environments/*/applications/*/services? CreateService w
POST/environments/*/applications? CreateApplication w
POST/environments? CreateEnvironment w
POST/tags/*? TagResource w
PUT/resourcepolicy? PutResourcePolicy w
CreateHomeRegionControl w
DeleteHomeRegionControl w
DescribeHomeRegionControls r
GetHomeRegion r
DELETE/migrationworkflow/*? DeleteWorkflow w
DELETE/tags/*? UntagResource w
DELETE/template/*? DeleteTemplate w
DELETE/workflowstep/*? DeleteWorkflowStep w
DELETE/workflowstepgroup/*? DeleteWorkflowStepGroup w
GET/migrationworkflow/*? GetWorkflow r
GET/migrationworkflows? ListWorkflows r
GET/migrationworkflowtemplate/*? GetTemplate r
GET/migrationworkflowtemplates? ListTemplates r
GET/plugins? ListPlugins r
GET/tags/*? ListTagsForResource r
GET/templates/*/stepgroups/*? GetTemplateStepGroup r
GET/templatestep/*? GetTemplateStep r
GET/templatestepgroups/*? ListTemplateStepGroups r
GET/templatesteps? ListTemplateSteps r
GET/workflow/*/workflowstepgroups/*/workflowsteps? ListWorkflowSteps r
GET/workflowstep/*? GetWorkflowStep r
GET/workflowstepgroup/*? GetWorkflowStepGroup r
GET/workflowstepgroups? ListWorkflowStepGroups r
POST/migrationworkflow/*/start? StartWorkflow w
POST/migrationworkflow/*/stop? StopWorkflow w
POST/migrationworkflow/*? UpdateWorkflow w
POST/migrationworkflow? CreateWorkflow w
POST/retryworkflowstep/*? RetryWorkflowStep w
POST/tags/*? TagResource w
POST/template/*? UpdateTemplate w
POST/template? CreateTemplate w
POST/workflowstep/*? UpdateWorkflowStep w
POST/workflowstep? CreateWorkflowStep w
POST/workflowstepgroup/*? UpdateWorkflowStepGroup w
POST/workflowstepgroups? CreateWorkflowStepGroup w
GET/get-applicationcomponent-details/*? GetApplicationComponentDetails r
GET/get-applicationcomponent-strategies/*? GetApplicationComponentStrategies r
GET/get-assessment/*? GetAssessment r
GET/get-import-file-task/*? GetImportFileTask r
GET/get-latest-assessment-id? GetLatestAssessmentId r
GET/get-portfolio-preferences? GetPortfolioPreferences r
GET/get-portfolio-summary? GetPortfolioSummary r
GET/get-recommendation-report-details/*? GetRecommendationReportDetails r
GET/get-server-details/*? GetServerDetails r
GET/get-server-strategies/*? GetServerStrategies r
GET/list-collectors? ListCollectors r
GET/list-import-file-task? ListImportFileTask r
POST/list-analyzable-servers? ListAnalyzableServers r
POST/list-applicationcomponents? ListApplicationComponents r
POST/list-servers? ListServers r
POST/put-portfolio-preferences? PutPortfolioPreferences w
POST/start-assessment? StartAssessment w
POST/start-import-file-task? StartImportFileTask w
POST/start-recommendation-report-generation? StartRecommendationReportGeneration w
POST/stop-assessment? StopAssessment w
POST/update-applicationcomponent-config? UpdateApplicationComponentConfig w
POST/update-server-config? UpdateServerConfig w
DELETE/approval-teams/*/*? DeleteInactiveApprovalTeamVersion w
DELETE/identity-sources/*? DeleteIdentitySource w
GET/approval-teams/*? GetApprovalTeam r
GET/identity-sources/*? GetIdentitySource r
GET/policy-versions/*? GetPolicyVersion r
GET/sessions/*? GetSession r
GET/tags/*? ListTagsForResource r
PATCH/approval-teams/*? UpdateApprovalTeam w
POST/GetResourcePolicy? GetResourcePolicy r
POST/approval-teams/*/baseline? StartApprovalTeamBaseline w
POST/approval-teams/*/sessions?List ListSessions r
POST/approval-teams/*?Delete StartActiveApprovalTeamDeletion w
POST/approval-teams? CreateApprovalTeam w
POST/approval-teams?List ListApprovalTeams r
POST/identity-sources? CreateIdentitySource w
POST/identity-sources?List ListIdentitySources r
POST/policies/*?List ListPolicyVersions r
POST/policies?List ListPolicies r
POST/resource-policies/*?List ListResourcePolicies r
POST/tags/*? UntagResource w
PUT/sessions/*? CancelSession w
PUT/tags/*? TagResource w
DELETE/v1/brokers/*/users/*? DeleteUser w
DELETE/v1/brokers/*? DeleteBroker w
DELETE/v1/configurations/*? DeleteConfiguration w
DELETE/v1/tags/*? DeleteTags w
GET/v1/broker-engine-types? DescribeBrokerEngineTypes r
GET/v1/broker-instance-options? DescribeBrokerInstanceOptions r
GET/v1/brokers/*/shared-resources? DescribeSharedResources r
GET/v1/brokers/*/users/*? DescribeUser r
GET/v1/brokers/*/users? ListUsers r
GET/v1/brokers/*? DescribeBroker r
GET/v1/brokers? ListBrokers r
GET/v1/configurations/*/revisions/*? DescribeConfigurationRevision r
GET/v1/configurations/*/revisions? ListConfigurationRevisions r
GET/v1/configurations/*? DescribeConfiguration r
GET/v1/configurations? ListConfigurations r
GET/v1/tags/*? ListTags r
POST/v1/brokers/*/promote? Promote w
POST/v1/brokers/*/reboot? RebootBroker w
POST/v1/brokers/*/users/*? CreateUser w
POST/v1/brokers? CreateBroker w
POST/v1/configurations? CreateConfiguration w
POST/v1/tags/*? CreateTags w
PUT/v1/brokers/*/users/*? UpdateUser w
PUT/v1/brokers/*? UpdateBroker w
PUT/v1/configurations/*? UpdateConfiguration w
AcceptQualificationRequest w
ApproveAssignment w
AssociateQualificationWithWorker w
CreateAdditionalAssignmentsForHIT w
CreateHIT w
CreateHITType w
CreateHITWithHITType w
CreateQualificationType w
CreateWorkerBlock w
DeleteHIT w
DeleteQualificationType w
DeleteWorkerBlock w
DisassociateQualificationFromWorker w
GetAccountBalance r
GetAssignment r
GetFileUploadURL c
GetHIT r
GetQualificationScore r
GetQualificationType r
ListAssignmentsForHIT r
ListBonusPayments r
ListHITs r
ListHITsForQualificationType r
ListQualificationRequests r
ListQualificationTypes r
ListReviewPolicyResultsForHIT r
ListReviewableHITs r
ListWorkerBlocks r
ListWorkersWithQualificationType r
NotifyWorkers w
RejectAssignment w
RejectQualificationRequest w
SendBonus w
SendTestEventNotification w
UpdateExpirationForHIT w
UpdateHITReviewStatus w
UpdateHITTypeOfHIT w
UpdateNotificationSettings w
UpdateQualificationType w
DELETE/environments/*? DeleteEnvironment w
DELETE/tags/*? UntagResource w
GET/environments/*? GetEnvironment r
GET/environments? ListEnvironments r
GET/tags/*? ListTagsForResource r
PATCH/environments/*? UpdateEnvironment w
POST/clitoken/*? CreateCliToken w
POST/metrics/environments/*? PublishMetrics w
POST/restapi/*? InvokeRestApi w
POST/tags/*? TagResource w
POST/webtoken/*? CreateWebLoginToken w
PUT/environments/*? CreateEnvironment w
CreateWorkflow w
DeleteWorkflow w
GetTaskInstance r
GetWorkflow r
GetWorkflowRun r
ListTagsForResource r
ListTaskInstances r
ListWorkflowRuns r
ListWorkflowVersions r
ListWorkflows r
StartWorkflowRun w
StopWorkflowRun w
TagResource w
UntagResource w
UpdateWorkflow w
AddRoleToDBCluster w
AddSourceIdentifierToSubscription w
AddTagsToResource w
ApplyPendingMaintenanceAction w
CopyDBClusterParameterGroup w
CopyDBClusterSnapshot w
CopyDBParameterGroup w
CreateDBCluster w
CreateDBClusterEndpoint w
CreateDBClusterParameterGroup w
CreateDBClusterSnapshot w
CreateDBInstance w
CreateDBParameterGroup w
CreateDBSubnetGroup w
CreateEventSubscription w
CreateGlobalCluster w
DeleteDBCluster w
DeleteDBClusterEndpoint w
DeleteDBClusterParameterGroup w
DeleteDBClusterSnapshot w
DeleteDBInstance w
DeleteDBParameterGroup w
DeleteDBSubnetGroup w
DeleteEventSubscription w
DeleteGlobalCluster w
DescribeDBClusterEndpoints r
DescribeDBClusterParameterGroups r
DescribeDBClusterParameters r
DescribeDBClusterSnapshotAttributes r
DescribeDBClusterSnapshots r
DescribeDBClusters r
DescribeDBEngineVersions r
DescribeDBInstances r
DescribeDBParameterGroups r
DescribeDBParameters r
DescribeDBSubnetGroups r
DescribeEngineDefaultClusterParameters r
DescribeEngineDefaultParameters r
DescribeEventCategories r
DescribeEventSubscriptions r
DescribeEvents r
DescribeGlobalClusters r
DescribeOrderableDBInstanceOptions r
DescribePendingMaintenanceActions r
DescribeValidDBInstanceModifications r
FailoverDBCluster w
FailoverGlobalCluster w
ListTagsForResource r
ModifyDBCluster w
ModifyDBClusterEndpoint w
ModifyDBClusterParameterGroup w
ModifyDBClusterSnapshotAttribute w
ModifyDBInstance w
ModifyDBParameterGroup w
ModifyDBSubnetGroup w
ModifyEventSubscription w
ModifyGlobalCluster w
PromoteReadReplicaDBCluster w
RebootDBInstance w
RemoveFromGlobalCluster w
RemoveRoleFromDBCluster w
RemoveSourceIdentifierFromSubscription w
RemoveTagsFromResource w
ResetDBClusterParameterGroup w
ResetDBParameterGroup w
RestoreDBClusterFromSnapshot w
RestoreDBClusterToPointInTime w
StartDBCluster w
StopDBCluster w
SwitchoverGlobalCluster w
DELETE/exporttasks/*? CancelExportTask w
DELETE/graphs/*/endpoints/*? DeletePrivateGraphEndpoint w
DELETE/graphs/*? DeleteGraph w
DELETE/importtasks/*? CancelImportTask w
DELETE/queries/*? CancelQuery w
DELETE/snapshots/*? DeleteGraphSnapshot w
DELETE/tags/*? UntagResource w
GET/exporttasks/*? GetExportTask r
GET/exporttasks? ListExportTasks r
GET/graphs/*/endpoints/*? GetPrivateGraphEndpoint r
GET/graphs/*/endpoints? ListPrivateGraphEndpoints r
GET/graphs/*? GetGraph r
GET/graphs? ListGraphs r
GET/importtasks/*? GetImportTask r
GET/importtasks? ListImportTasks r
GET/queries/*? GetQuery r
GET/queries? ListQueries r
GET/snapshots/*? GetGraphSnapshot r
GET/snapshots? ListGraphSnapshots r
GET/summary? GetGraphSummary r
GET/tags/*? ListTagsForResource r
PATCH/graphs/*? UpdateGraph w
POST/exporttasks? StartExportTask w
POST/graphs/*/endpoints? CreatePrivateGraphEndpoint w
POST/graphs/*/importtasks? StartImportTask w
POST/graphs/*/start? StartGraph w
POST/graphs/*/stop? StopGraph w
POST/graphs? CreateGraph w
POST/importtasks? CreateGraphUsingImportTask w
POST/queries? ExecuteQuery w
POST/snapshots/*/restore? RestoreGraphFromSnapshot w
POST/snapshots? CreateGraphSnapshot w
POST/tags/*? TagResource w
PUT/graphs/*? ResetGraph w
DELETE/gremlin/status/*? CancelGremlinQuery w
DELETE/loader/*? CancelLoaderJob w
DELETE/ml/dataprocessing/*? CancelMLDataProcessingJob w
DELETE/ml/endpoints/*? DeleteMLEndpoint w
DELETE/ml/modeltraining/*? CancelMLModelTrainingJob w
DELETE/ml/modeltransform/*? CancelMLModelTransformJob w
DELETE/opencypher/status/*? CancelOpenCypherQuery w
DELETE/propertygraph/statistics? DeletePropertygraphStatistics w
DELETE/sparql/statistics? DeleteSparqlStatistics w
GET/gremlin/status/*? GetGremlinQueryStatus r
GET/gremlin/status? ListGremlinQueries r
GET/loader/*? GetLoaderJobStatus r
GET/loader? ListLoaderJobs r
GET/ml/dataprocessing/*? GetMLDataProcessingJob r
GET/ml/dataprocessing? ListMLDataProcessingJobs r
GET/ml/endpoints/*? GetMLEndpoint r
GET/ml/endpoints? ListMLEndpoints r
GET/ml/modeltraining/*? GetMLModelTrainingJob r
GET/ml/modeltraining? ListMLModelTrainingJobs r
GET/ml/modeltransform/*? GetMLModelTransformJob r
GET/ml/modeltransform? ListMLModelTransformJobs r
GET/opencypher/status/*? GetOpenCypherQueryStatus r
GET/opencypher/status? ListOpenCypherQueries r
GET/propertygraph/statistics/summary? GetPropertygraphSummary r
GET/propertygraph/statistics? GetPropertygraphStatistics r
GET/propertygraph/stream? GetPropertygraphStream r
GET/rdf/statistics/summary? GetRDFGraphSummary r
GET/sparql/statistics? GetSparqlStatistics r
GET/sparql/stream? GetSparqlStream r
GET/status? GetEngineStatus r
POST/gremlin/explain? ExecuteGremlinExplainQuery w
POST/gremlin/profile? ExecuteGremlinProfileQuery w
POST/gremlin? ExecuteGremlinQuery w
POST/loader? StartLoaderJob w
POST/ml/dataprocessing? StartMLDataProcessingJob w
POST/ml/endpoints? CreateMLEndpoint w
POST/ml/modeltraining? StartMLModelTrainingJob w
POST/ml/modeltransform? StartMLModelTransformJob w
POST/opencypher/explain? ExecuteOpenCypherExplainQuery w
POST/opencypher? ExecuteOpenCypherQuery w
POST/propertygraph/statistics? ManagePropertygraphStatistics w
POST/sparql/statistics? ManageSparqlStatistics w
POST/system? ExecuteFastReset w
AcceptNetworkFirewallTransitGatewayAttachment w
AssociateAvailabilityZones w
AssociateFirewallPolicy w
AssociateSubnets w
AttachRuleGroupsToProxyConfiguration w
CreateContainerAssociation w
CreateFirewall w
CreateFirewallPolicy w
CreateProxy w
CreateProxyConfiguration w
CreateProxyRuleGroup w
CreateProxyRules w
CreateRuleGroup w
CreateTLSInspectionConfiguration w
CreateVpcEndpointAssociation w
DeleteContainerAssociation w
DeleteFirewall w
DeleteFirewallPolicy w
DeleteNetworkFirewallTransitGatewayAttachment w
DeleteProxy w
DeleteProxyConfiguration w
DeleteProxyRuleGroup w
DeleteProxyRules w
DeleteResourcePolicy w
DeleteRuleGroup w
DeleteTLSInspectionConfiguration w
DeleteVpcEndpointAssociation w
DescribeContainerAssociation r
DescribeFirewall r
DescribeFirewallMetadata r
DescribeFirewallPolicy r
DescribeFlowOperation r
DescribeLoggingConfiguration r
DescribeProxy r
DescribeProxyConfiguration r
DescribeProxyRule r
DescribeProxyRuleGroup r
DescribeResourcePolicy r
DescribeRuleGroup r
DescribeRuleGroupMetadata r
DescribeRuleGroupSummary r
DescribeTLSInspectionConfiguration r
DescribeVpcEndpointAssociation r
DetachRuleGroupsFromProxyConfiguration w
DisassociateAvailabilityZones w
DisassociateSubnets w
GetAnalysisReportResults r
ListAnalysisReports r
ListContainerAssociations r
ListFirewallPolicies r
ListFirewalls r
ListFlowOperationResults r
ListFlowOperations r
ListProxies r
ListProxyConfigurations r
ListProxyRuleGroups r
ListRuleGroups r
ListTLSInspectionConfigurations r
ListTagsForResource r
ListVpcEndpointAssociations r
PutResourcePolicy w
RejectNetworkFirewallTransitGatewayAttachment w
StartAnalysisReport w
StartFlowCapture w
StartFlowFlush w
TagResource w
UntagResource w
UpdateAvailabilityZoneChangeProtection w
UpdateContainerAssociation w
UpdateFirewallAnalysisSettings w
UpdateFirewallDeleteProtection w
UpdateFirewallDescription w
UpdateFirewallEncryptionConfiguration w
UpdateFirewallPolicy w
UpdateFirewallPolicyChangeProtection w
UpdateLoggingConfiguration w
UpdateProxy w
UpdateProxyConfiguration w
UpdateProxyRule w
UpdateProxyRuleGroupPriorities w
UpdateProxyRulePriorities w
UpdateProxySettings w
UpdateRuleGroup w
UpdateSubnetChangeProtection w
UpdateTLSInspectionConfiguration w
DELETE/admin-account/*? DeleteAdminAccount w
DELETE/deployments/*? DeleteDeployment w
DELETE/policies/*? DeletePolicy w
DELETE/rules/*? DeleteRule w
DELETE/scopes/*? DeleteScope w
DELETE/tags/*? UntagResource w
DELETE/templates/*? DeleteTemplate w
GET/admin-account/*? GetAdminAccount r
GET/admin-accounts? ListAdminAccounts r
GET/aggregate-sync-statuses? ListAggregateResourceSynchronizationStatuses r
GET/deployments/*/snapshots? ListDeploymentSnapshots r
GET/deployments/*? GetDeployment r
GET/deployments? ListDeployments r
GET/policies/*/snapshots? ListPolicySnapshots r
GET/policies/*? GetPolicy r
GET/policies? ListPolicies r
GET/resource-associations? ListResourceAssociations r
GET/resource-sync-statuses? ListResourceSynchronizationStatuses r
GET/rules/*/snapshots? ListRuleSnapshots r
GET/rules/*? GetRule r
GET/rules? ListRules r
GET/scopes/*/snapshots? ListScopeSnapshots r
GET/scopes/*? GetScope r
GET/scopes? ListScopes r
GET/tags/*? ListTagsForResource r
GET/templates/*/snapshots? ListTemplateSnapshots r
GET/templates/*? GetTemplate r
GET/templates? ListTemplates r
PATCH/deployments/*? UpdateDeployment w
PATCH/policies/*? UpdatePolicy w
PATCH/rules/*? UpdateRule w
PATCH/scopes/*? UpdateScope w
PATCH/templates/*? UpdateTemplate w
POST/GenerateRuleConfiguration? GenerateRuleConfiguration w
POST/deployments/*/snapshots? CreateDeploymentSnapshot w
POST/deployments? CreateDeployment w
POST/policies/*/snapshots? CreatePolicySnapshot w
POST/policies? CreatePolicy w
POST/rules/*/snapshots? CreateRuleSnapshot w
POST/rules? CreateRule w
POST/scopes/*/snapshots? CreateScopeSnapshot w
POST/scopes? CreateScope w
POST/tags/*? TagResource w
POST/templates/*/snapshots? CreateTemplateSnapshot w
POST/templates? CreateTemplate w
PUT/admin-account? PutAdminAccount w
DELETE/monitors/*/topContributorsQueries/*? StopQueryMonitorTopContributors w
DELETE/monitors/*? DeleteMonitor w
DELETE/scopes/*? DeleteScope w
DELETE/tags/*? UntagResource w
DELETE/workloadInsights/*/topContributorsDataQueries/*? StopQueryWorkloadInsightsTopContributorsData w
DELETE/workloadInsights/*/topContributorsQueries/*? StopQueryWorkloadInsightsTopContributors w
GET/monitors/*/topContributorsQueries/*/results? GetQueryResultsMonitorTopContributors r
GET/monitors/*/topContributorsQueries/*/status? GetQueryStatusMonitorTopContributors r
GET/monitors/*? GetMonitor r
GET/monitors? ListMonitors r
GET/scopes/*? GetScope r
GET/scopes? ListScopes r
GET/tags/*? ListTagsForResource r
GET/workloadInsights/*/topContributorsDataQueries/*/results? GetQueryResultsWorkloadInsightsTopContributorsData r
GET/workloadInsights/*/topContributorsDataQueries/*/status? GetQueryStatusWorkloadInsightsTopContributorsData r
GET/workloadInsights/*/topContributorsQueries/*/results? GetQueryResultsWorkloadInsightsTopContributors r
GET/workloadInsights/*/topContributorsQueries/*/status? GetQueryStatusWorkloadInsightsTopContributors r
PATCH/monitors/*? UpdateMonitor w
PATCH/scopes/*? UpdateScope w
POST/monitors/*/topContributorsQueries? StartQueryMonitorTopContributors w
POST/monitors? CreateMonitor w
POST/scopes? CreateScope w
POST/tags/*? TagResource w
POST/workloadInsights/*/topContributorsDataQueries? StartQueryWorkloadInsightsTopContributorsData w
POST/workloadInsights/*/topContributorsQueries? StartQueryWorkloadInsightsTopContributors w
DELETE/attachments/*? DeleteAttachment w
DELETE/connect-peers/*? DeleteConnectPeer w
DELETE/core-networks/*/core-network-policy-versions/*? DeleteCoreNetworkPolicyVersion w
DELETE/core-networks/*? DeleteCoreNetwork w
DELETE/global-networks/*/connect-peer-associations/*? DisassociateConnectPeer w
DELETE/global-networks/*/connections/*? DeleteConnection w
DELETE/global-networks/*/customer-gateway-associations/*? DisassociateCustomerGateway w
DELETE/global-networks/*/devices/*? DeleteDevice w
DELETE/global-networks/*/link-associations? DisassociateLink w
DELETE/global-networks/*/links/*? DeleteLink w
DELETE/global-networks/*/sites/*? DeleteSite w
DELETE/global-networks/*/transit-gateway-connect-peer-associations/*? DisassociateTransitGatewayConnectPeer w
DELETE/global-networks/*/transit-gateway-registrations/*? DeregisterTransitGateway w
DELETE/global-networks/*? DeleteGlobalNetwork w
DELETE/peerings/*? DeletePeering w
DELETE/prefix-list/*/core-network/*? DeleteCoreNetworkPrefixListAssociation w
DELETE/resource-policy/*? DeleteResourcePolicy w
DELETE/routing-policy-label/core-network/*/attachment/*? RemoveAttachmentRoutingPolicyLabel w
DELETE/tags/*? UntagResource w
GET/attachments? ListAttachments r
GET/connect-attachments/*? GetConnectAttachment r
GET/connect-peers/*? GetConnectPeer r
GET/connect-peers? ListConnectPeers r
GET/core-networks/*/core-network-change-events/*? GetCoreNetworkChangeEvents r
GET/core-networks/*/core-network-change-sets/*? GetCoreNetworkChangeSet r
GET/core-networks/*/core-network-policy-versions? ListCoreNetworkPolicyVersions r
GET/core-networks/*/core-network-policy? GetCoreNetworkPolicy r
GET/core-networks/*? GetCoreNetwork r
GET/core-networks? ListCoreNetworks r
GET/direct-connect-gateway-attachments/*? GetDirectConnectGatewayAttachment r
GET/global-networks/*/connect-peer-associations? GetConnectPeerAssociations r
GET/global-networks/*/connections? GetConnections r
GET/global-networks/*/customer-gateway-associations? GetCustomerGatewayAssociations r
GET/global-networks/*/devices? GetDevices r
GET/global-networks/*/link-associations? GetLinkAssociations r
GET/global-networks/*/links? GetLinks r
GET/global-networks/*/network-resource-count? GetNetworkResourceCounts r
GET/global-networks/*/network-resource-relationships? GetNetworkResourceRelationships r
GET/global-networks/*/network-resources? GetNetworkResources r
GET/global-networks/*/network-telemetry? GetNetworkTelemetry r
GET/global-networks/*/route-analyses/*? GetRouteAnalysis r
GET/global-networks/*/sites? GetSites r
GET/global-networks/*/transit-gateway-connect-peer-associations? GetTransitGatewayConnectPeerAssociations r
GET/global-networks/*/transit-gateway-registrations? GetTransitGatewayRegistrations r
GET/global-networks? DescribeGlobalNetworks r
GET/organizations/service-access? ListOrganizationServiceAccessStatus r
GET/peerings? ListPeerings r
GET/prefix-list/core-network/*? ListCoreNetworkPrefixListAssociations r
GET/resource-policy/*? GetResourcePolicy r
GET/routing-policy-label/core-network/*? ListAttachmentRoutingPolicyAssociations r
GET/site-to-site-vpn-attachments/*? GetSiteToSiteVpnAttachment r
GET/tags/*? ListTagsForResource r
GET/transit-gateway-peerings/*? GetTransitGatewayPeering r
GET/transit-gateway-route-table-attachments/*? GetTransitGatewayRouteTableAttachment r
GET/vpc-attachments/*? GetVpcAttachment r
PATCH/core-networks/*? UpdateCoreNetwork w
PATCH/direct-connect-gateway-attachments/*? UpdateDirectConnectGatewayAttachment w
PATCH/global-networks/*/connections/*? UpdateConnection w
PATCH/global-networks/*/devices/*? UpdateDevice w
PATCH/global-networks/*/links/*? UpdateLink w
PATCH/global-networks/*/network-resources/*/metadata? UpdateNetworkResourceMetadata w
PATCH/global-networks/*/sites/*? UpdateSite w
PATCH/global-networks/*? UpdateGlobalNetwork w
PATCH/vpc-attachments/*? UpdateVpcAttachment w
POST/attachments/*/accept? AcceptAttachment w
POST/attachments/*/reject? RejectAttachment w
POST/connect-attachments? CreateConnectAttachment w
POST/connect-peers? CreateConnectPeer w
POST/core-networks/*/core-network-change-sets/*/execute? ExecuteCoreNetworkChangeSet w
POST/core-networks/*/core-network-policy-versions/*/restore? RestoreCoreNetworkPolicyVersion w
POST/core-networks/*/core-network-policy? PutCoreNetworkPolicy w
POST/core-networks/*/core-network-routing-information? ListCoreNetworkRoutingInformation r
POST/core-networks? CreateCoreNetwork w
POST/direct-connect-gateway-attachments? CreateDirectConnectGatewayAttachment w
POST/global-networks/*/connect-peer-associations? AssociateConnectPeer w
POST/global-networks/*/connections? CreateConnection w
POST/global-networks/*/customer-gateway-associations? AssociateCustomerGateway w
POST/global-networks/*/devices? CreateDevice w
POST/global-networks/*/link-associations? AssociateLink w
POST/global-networks/*/links? CreateLink w
POST/global-networks/*/network-routes? GetNetworkRoutes r
POST/global-networks/*/route-analyses? StartRouteAnalysis w
POST/global-networks/*/sites? CreateSite w
POST/global-networks/*/transit-gateway-connect-peer-associations? AssociateTransitGatewayConnectPeer w
POST/global-networks/*/transit-gateway-registrations? RegisterTransitGateway w
POST/global-networks? CreateGlobalNetwork w
POST/organizations/service-access? StartOrganizationServiceAccessUpdate w
POST/prefix-list? CreateCoreNetworkPrefixListAssociation w
POST/resource-policy/*? PutResourcePolicy w
POST/routing-policy-label? PutAttachmentRoutingPolicyLabel w
POST/site-to-site-vpn-attachments? CreateSiteToSiteVpnAttachment w
POST/tags/*? TagResource w
POST/transit-gateway-peerings? CreateTransitGatewayPeering w
POST/transit-gateway-route-table-attachments? CreateTransitGatewayRouteTableAttachment w
POST/vpc-attachments? CreateVpcAttachment w
DELETE/monitors/*/probes/*? DeleteProbe w
DELETE/monitors/*? DeleteMonitor w
DELETE/tags/*? UntagResource w
GET/monitors/*/probes/*? GetProbe r
GET/monitors/*? GetMonitor r
GET/monitors? ListMonitors r
GET/tags/*? ListTagsForResource r
PATCH/monitors/*/probes/*? UpdateProbe w
PATCH/monitors/*? UpdateMonitor w
POST/monitors/*/probes? CreateProbe w
POST/monitors? CreateMonitor w
POST/tags/*? TagResource w
DELETE/event-rules/*? DeleteEventRule w
DELETE/notification-configurations/*? DeleteNotificationConfiguration w
DELETE/notification-hubs/*? DeregisterNotificationHub w
DELETE/organization/access? DisableNotificationsAccessForOrganization w
DELETE/tags/*? UntagResource w
GET/channels/list-managed-notification-channel-associations? ListManagedNotificationChannelAssociations r
GET/channels? ListChannels r
GET/event-rules/*? GetEventRule r
GET/event-rules? ListEventRules r
GET/list-managed-notification-child-events/*? ListManagedNotificationChildEvents r
GET/list-member-accounts? ListMemberAccounts r
GET/managed-notification-child-events/*? GetManagedNotificationChildEvent r
GET/managed-notification-configurations/*? GetManagedNotificationConfiguration r
GET/managed-notification-configurations? ListManagedNotificationConfigurations r
GET/managed-notification-events/*? GetManagedNotificationEvent c
GET/managed-notification-events? ListManagedNotificationEvents r
GET/notification-configurations/*? GetNotificationConfiguration r
GET/notification-configurations? ListNotificationConfigurations r
GET/notification-events/*? GetNotificationEvent r
GET/notification-events? ListNotificationEvents r
GET/notification-hubs? ListNotificationHubs r
GET/organization/access? GetNotificationsAccessForOrganization r
GET/organizational-units? ListOrganizationalUnits r
GET/tags/*? ListTagsForResource r
POST/channels/associate/*? AssociateChannel w
POST/channels/disassociate/*? DisassociateChannel w
POST/event-rules? CreateEventRule w
POST/notification-configurations? CreateNotificationConfiguration w
POST/notification-hubs? RegisterNotificationHub w
POST/organization/access? EnableNotificationsAccessForOrganization w
POST/organizational-units/associate/*? AssociateOrganizationalUnit w
POST/organizational-units/disassociate/*? DisassociateOrganizationalUnit w
POST/tags/*? TagResource w
PUT/channels/associate-managed-notification/*? AssociateManagedNotificationAdditionalChannel w
PUT/channels/disassociate-managed-notification/*? DisassociateManagedNotificationAdditionalChannel w
PUT/channels/update-managed-notification-channel-association? UpdateManagedNotificationChannelAssociation w
PUT/contacts/associate-managed-notification/*? AssociateManagedNotificationAccountContact w
PUT/contacts/disassociate-managed-notification/*? DisassociateManagedNotificationAccountContact w
PUT/event-rules/*? UpdateEventRule w
PUT/notification-configurations/*? UpdateNotificationConfiguration w
DELETE/emailcontacts/*? DeleteEmailContact w
DELETE/tags/*? UntagResource w
GET/emailcontacts/*? GetEmailContact r
GET/emailcontacts? ListEmailContacts r
GET/tags/*? ListTagsForResource r
POST/2022-09-19/emailcontacts? CreateEmailContact w
POST/2022-10-31/emailcontacts/*/activate/send? SendActivationCode w
POST/tags/*? TagResource w
PUT/emailcontacts/*/activate/*? ActivateEmailContact w
DELETE/workflow-definitions/*/workflow-runs/*? DeleteWorkflowRun w
DELETE/workflow-definitions/*? DeleteWorkflowDefinition w
GET/workflow-definitions/*/workflow-runs/*? GetWorkflowRun r
GET/workflow-definitions/*? GetWorkflowDefinition r
POST/models? ListModels r
POST/workflow-definitions/*/acts? ListActs r
POST/workflow-definitions/*/workflow-runs/*? ListSessions r
POST/workflow-definitions/*/workflow-runs? ListWorkflowRuns r
POST/workflow-definitions? ListWorkflowDefinitions r
PUT/workflow-definitions/*/workflow-runs/*/sessions/*/acts/*/invoke-step? InvokeActStep w
PUT/workflow-definitions/*/workflow-runs/*/sessions/*/acts/*? UpdateAct w
PUT/workflow-definitions/*/workflow-runs/*/sessions/*/acts? CreateAct w
PUT/workflow-definitions/*/workflow-runs/*/sessions? CreateSession w
PUT/workflow-definitions/*/workflow-runs/*? UpdateWorkflowRun w
PUT/workflow-definitions/*/workflow-runs? CreateWorkflowRun w
PUT/workflow-definitions? CreateWorkflowDefinition w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/CreateLink? CreateLink w
POST/CreateSink? CreateSink w
POST/DeleteLink? DeleteLink w
POST/DeleteSink? DeleteSink w
POST/GetLink? GetLink r
POST/GetSink? GetSink r
POST/GetSinkPolicy? GetSinkPolicy r
POST/ListAttachedLinks? ListAttachedLinks r
POST/ListLinks? ListLinks r
POST/ListSinks? ListSinks r
POST/PutSinkPolicy? PutSinkPolicy w
POST/UpdateLink? UpdateLink w
PUT/tags/*? TagResource w
POST/CreateCentralizationRuleForOrganization? CreateCentralizationRuleForOrganization w
POST/CreateDatasetIntegration? CreateDatasetIntegration w
POST/CreateS3TableIntegration? CreateS3TableIntegration w
POST/CreateTelemetryPipeline? CreateTelemetryPipeline w
POST/CreateTelemetryRule? CreateTelemetryRule w
POST/CreateTelemetryRuleForOrganization? CreateTelemetryRuleForOrganization w
POST/DeleteCentralizationRuleForOrganization? DeleteCentralizationRuleForOrganization w
POST/DeleteDatasetIntegration? DeleteDatasetIntegration w
POST/DeleteS3TableIntegration? DeleteS3TableIntegration w
POST/DeleteTelemetryPipeline? DeleteTelemetryPipeline w
POST/DeleteTelemetryRule? DeleteTelemetryRule w
POST/DeleteTelemetryRuleForOrganization? DeleteTelemetryRuleForOrganization w
POST/GetCentralizationRuleForOrganization? GetCentralizationRuleForOrganization r
POST/GetDatasetIntegration? GetDatasetIntegration r
POST/GetS3TableIntegration? GetS3TableIntegration r
POST/GetTelemetryEnrichmentStatus? GetTelemetryEnrichmentStatus r
POST/GetTelemetryEvaluationStatus? GetTelemetryEvaluationStatus r
POST/GetTelemetryEvaluationStatusForOrganization? GetTelemetryEvaluationStatusForOrganization r
POST/GetTelemetryPipeline? GetTelemetryPipeline r
POST/GetTelemetryRule? GetTelemetryRule r
POST/GetTelemetryRuleForOrganization? GetTelemetryRuleForOrganization r
POST/ListCentralizationRulesForOrganization? ListCentralizationRulesForOrganization r
POST/ListDatasetIntegrations? ListDatasetIntegrations r
POST/ListResourceTelemetry? ListResourceTelemetry r
POST/ListResourceTelemetryForOrganization? ListResourceTelemetryForOrganization r
POST/ListS3TableIntegrations? ListS3TableIntegrations r
POST/ListTagsForResource? ListTagsForResource r
POST/ListTelemetryPipelines? ListTelemetryPipelines r
POST/ListTelemetryRules? ListTelemetryRules r
POST/ListTelemetryRulesForOrganization? ListTelemetryRulesForOrganization r
POST/StartTelemetryEnrichment? StartTelemetryEnrichment w
POST/StartTelemetryEvaluation? StartTelemetryEvaluation w
POST/StartTelemetryEvaluationForOrganization? StartTelemetryEvaluationForOrganization w
POST/StopTelemetryEnrichment? StopTelemetryEnrichment w
POST/StopTelemetryEvaluation? StopTelemetryEvaluation w
POST/StopTelemetryEvaluationForOrganization? StopTelemetryEvaluationForOrganization w
POST/TagResource? TagResource w
POST/TestTelemetryPipeline? TestTelemetryPipeline w
POST/UntagResource? UntagResource w
POST/UpdateCentralizationRuleForOrganization? UpdateCentralizationRuleForOrganization w
POST/UpdateDatasetIntegration? UpdateDatasetIntegration w
POST/UpdateTelemetryPipeline? UpdateTelemetryPipeline w
POST/UpdateTelemetryRule? UpdateTelemetryRule w
POST/UpdateTelemetryRuleForOrganization? UpdateTelemetryRuleForOrganization w
POST/ValidateTelemetryPipelineConfiguration? ValidateTelemetryPipelineConfiguration w
AcceptMarketplaceRegistration w
AssociateIamRoleToResource w
AssociateVirtualMachinesToExadbVmCluster w
CreateAutonomousDatabase w
CreateAutonomousDatabaseBackup w
CreateAutonomousDatabaseWallet w
CreateCloudAutonomousVmCluster w
CreateCloudExadataInfrastructure w
CreateCloudVmCluster w
CreateExadbVmCluster w
CreateExascaleDbStorageVault w
CreateOdbNetwork w
CreateOdbPeeringConnection w
DeleteAutonomousDatabase w
DeleteAutonomousDatabaseBackup w
DeleteCloudAutonomousVmCluster w
DeleteCloudExadataInfrastructure w
DeleteCloudVmCluster w
DeleteExadbVmCluster w
DeleteExascaleDbStorageVault w
DeleteOdbNetwork w
DeleteOdbPeeringConnection w
DisassociateIamRoleFromResource w
DisassociateVirtualMachinesFromExadbVmCluster w
FailoverAutonomousDatabase w
GetAutonomousDatabase r
GetAutonomousDatabaseBackup r
GetAutonomousDatabaseWalletDetails r
GetCloudAutonomousVmCluster r
GetCloudExadataInfrastructure r
GetCloudExadataInfrastructureUnallocatedResources r
GetCloudVmCluster r
GetDbNode r
GetDbServer r
GetExadbVmCluster r
GetExascaleDbStorageVault r
GetOciOnboardingStatus r
GetOdbNetwork r
GetOdbPeeringConnection r
InitializeService w
ListAutonomousDatabaseBackups r
ListAutonomousDatabaseCharacterSets r
ListAutonomousDatabaseClones r
ListAutonomousDatabasePeers r
ListAutonomousDatabaseVersions r
ListAutonomousDatabases r
ListAutonomousVirtualMachines r
ListCloudAutonomousVmClusters r
ListCloudExadataInfrastructures r
ListCloudVmClusters r
ListDbNodes r
ListDbServers r
ListDbSystemShapes r
ListExadbVmClusters r
ListExascaleDbStorageVaults r
ListFlexComponents r
ListGiMinorVersions r
ListGiVersions r
ListOdbNetworks r
ListOdbPeeringConnections r
ListSystemVersions r
ListTagsForResource r
RebootAutonomousDatabase w
RebootDbNode w
RestoreAutonomousDatabase w
ShrinkAutonomousDatabase w
StartAutonomousDatabase w
StartDbNode w
StopAutonomousDatabase w
StopDbNode w
SwitchoverAutonomousDatabase w
TagResource w
UntagResource w
UpdateAutonomousDatabase w
UpdateAutonomousDatabaseBackup w
UpdateCloudExadataInfrastructure w
UpdateExadbVmCluster w
UpdateExascaleDbStorageVault w
UpdateOdbNetwork w
UpdateOdbPeeringConnection w
DELETE/annotationStore/*? DeleteAnnotationStore w
DELETE/configuration/*? DeleteConfiguration w
DELETE/import/annotation/*? CancelAnnotationImportJob w
DELETE/import/variant/*? CancelVariantImportJob w
DELETE/referencestore/*/reference/*? DeleteReference w
DELETE/referencestore/*? DeleteReferenceStore w
DELETE/run/*? DeleteRun w
DELETE/runBatch/*? DeleteBatch w
DELETE/runCache/*? DeleteRunCache w
DELETE/runGroup/*? DeleteRunGroup w
DELETE/s3accesspolicy/*? DeleteS3AccessPolicy w
DELETE/sequencestore/*/upload/*/abort? AbortMultipartReadSetUpload w
DELETE/sequencestore/*? DeleteSequenceStore w
DELETE/share/*? DeleteShare w
DELETE/tags/*? UntagResource w
DELETE/variantStore/*? DeleteVariantStore w
DELETE/workflow/*/version/*? DeleteWorkflowVersion w
DELETE/workflow/*? DeleteWorkflow w
GET/annotationStore/*/version/*? GetAnnotationStoreVersion r
GET/annotationStore/*? GetAnnotationStore r
GET/configuration/*? GetConfiguration r
GET/configuration? ListConfigurations r
GET/import/annotation/*? GetAnnotationImportJob r
GET/import/variant/*? GetVariantImportJob r
GET/referencestore/*/importjob/*? GetReferenceImportJob r
GET/referencestore/*/reference/*/metadata? GetReferenceMetadata r
GET/referencestore/*/reference/*? GetReference r
GET/referencestore/*? GetReferenceStore r
GET/run/*/task/*? GetRunTask r
GET/run/*/task? ListRunTasks r
GET/run/*? GetRun r
GET/run? ListRuns r
GET/runBatch/*/run? ListRunsInBatch r
GET/runBatch/*? GetBatch r
GET/runBatch? ListBatch r
GET/runCache/*? GetRunCache r
GET/runCache? ListRunCaches r
GET/runGroup/*? GetRunGroup r
GET/runGroup? ListRunGroups r
GET/s3accesspolicy/*? GetS3AccessPolicy r
GET/sequencestore/*/activationjob/*? GetReadSetActivationJob r
GET/sequencestore/*/exportjob/*? GetReadSetExportJob r
GET/sequencestore/*/importjob/*? GetReadSetImportJob r
GET/sequencestore/*/readset/*/metadata? GetReadSetMetadata r
GET/sequencestore/*/readset/*? GetReadSet r
GET/sequencestore/*? GetSequenceStore r
GET/share/*? GetShare r
GET/tags/*? ListTagsForResource r
GET/variantStore/*? GetVariantStore r
GET/workflow/*/version/*? GetWorkflowVersion r
GET/workflow/*/version? ListWorkflowVersions r
GET/workflow/*? GetWorkflow r
GET/workflow? ListWorkflows r
PATCH/sequencestore/*? UpdateSequenceStore w
POST/annotationStore/*/version/*? UpdateAnnotationStoreVersion w
POST/annotationStore/*/version? CreateAnnotationStoreVersion w
POST/annotationStore/*/versions/delete? DeleteAnnotationStoreVersions w
POST/annotationStore/*/versions? ListAnnotationStoreVersions r
POST/annotationStore/*? UpdateAnnotationStore w
POST/annotationStore? CreateAnnotationStore w
POST/annotationStores? ListAnnotationStores r
POST/configuration? CreateConfiguration w
POST/import/annotation? StartAnnotationImportJob w
POST/import/annotations? ListAnnotationImportJobs r
POST/import/variant? StartVariantImportJob w
POST/import/variants? ListVariantImportJobs r
POST/referencestore/*/importjob? StartReferenceImportJob w
POST/referencestore/*/importjobs? ListReferenceImportJobs r
POST/referencestore/*/references? ListReferences r
POST/referencestore? CreateReferenceStore w
POST/referencestores? ListReferenceStores r
POST/run/*/cancel? CancelRun w
POST/run? StartRun w
POST/runBatch/cancel? CancelRunBatch w
POST/runBatch/delete? DeleteRunBatch w
POST/runBatch? StartRunBatch w
POST/runCache/*? UpdateRunCache w
POST/runCache? CreateRunCache w
POST/runGroup/*? UpdateRunGroup w
POST/runGroup? CreateRunGroup w
POST/sequencestore/*/activationjob? StartReadSetActivationJob w
POST/sequencestore/*/activationjobs? ListReadSetActivationJobs r
POST/sequencestore/*/exportjob? StartReadSetExportJob w
POST/sequencestore/*/exportjobs? ListReadSetExportJobs r
POST/sequencestore/*/importjob? StartReadSetImportJob w
POST/sequencestore/*/importjobs? ListReadSetImportJobs r
POST/sequencestore/*/readset/batch/delete? BatchDeleteReadSet w
POST/sequencestore/*/readsets? ListReadSets r
POST/sequencestore/*/upload/*/complete? CompleteMultipartReadSetUpload w
POST/sequencestore/*/upload/*/parts? ListReadSetUploadParts r
POST/sequencestore/*/upload? CreateMultipartReadSetUpload w
POST/sequencestore/*/uploads? ListMultipartReadSetUploads r
POST/sequencestore? CreateSequenceStore w
POST/sequencestores? ListSequenceStores r
POST/share/*? AcceptShare w
POST/share? CreateShare w
POST/shares? ListShares r
POST/tags/*? TagResource w
POST/variantStore/*? UpdateVariantStore w
POST/variantStore? CreateVariantStore w
POST/variantStores? ListVariantStores r
POST/workflow/*/version/*? UpdateWorkflowVersion w
POST/workflow/*/version? CreateWorkflowVersion w
POST/workflow/*? UpdateWorkflow w
POST/workflow? CreateWorkflow w
PUT/s3accesspolicy/*? PutS3AccessPolicy w
PUT/sequencestore/*/upload/*/part? UploadReadSetPart w
DELETE/2021-01-01/opensearch/application/*/capability/deregister/*? DeregisterCapability w
DELETE/2021-01-01/opensearch/application/*? DeleteApplication w
DELETE/2021-01-01/opensearch/cc/inboundConnection/*? DeleteInboundConnection w
DELETE/2021-01-01/opensearch/cc/outboundConnection/*? DeleteOutboundConnection w
DELETE/2021-01-01/opensearch/directQueryDataSource/*? DeleteDirectQueryDataSource w
DELETE/2021-01-01/opensearch/domain/*/dataSource/*? DeleteDataSource w
DELETE/2021-01-01/opensearch/domain/*/index/*? DeleteIndex w
DELETE/2021-01-01/opensearch/domain/*? DeleteDomain w
DELETE/2021-01-01/opensearch/vpcEndpoints/*? DeleteVpcEndpoint w
DELETE/2021-01-01/packages/*? DeletePackage w
GET/2021-01-01/domain/*/packages? ListPackagesForDomain r
GET/2021-01-01/domain? ListDomainNames r
GET/2021-01-01/opensearch/app-migrations/*? GetMigration r
GET/2021-01-01/opensearch/app-migrations? ListMigrations r
GET/2021-01-01/opensearch/application/*/capability/*? GetCapability r
GET/2021-01-01/opensearch/application/*? GetApplication r
GET/2021-01-01/opensearch/compatibleVersions? GetCompatibleVersions r
GET/2021-01-01/opensearch/defaultApplicationSetting? GetDefaultApplicationSetting r
GET/2021-01-01/opensearch/directQueryDataSource/*? GetDirectQueryDataSource r
GET/2021-01-01/opensearch/directQueryDataSource? ListDirectQueryDataSources r
GET/2021-01-01/opensearch/domain/*/autoTunes? DescribeDomainAutoTunes r
GET/2021-01-01/opensearch/domain/*/config? DescribeDomainConfig r
GET/2021-01-01/opensearch/domain/*/dataSource/*? GetDataSource r
GET/2021-01-01/opensearch/domain/*/dataSource? ListDataSources r
GET/2021-01-01/opensearch/domain/*/domainMaintenance? GetDomainMaintenanceStatus r
GET/2021-01-01/opensearch/domain/*/domainMaintenances? ListDomainMaintenances r
GET/2021-01-01/opensearch/domain/*/dryRun? DescribeDryRunProgress r
GET/2021-01-01/opensearch/domain/*/health? DescribeDomainHealth r
GET/2021-01-01/opensearch/domain/*/index/*? GetIndex r
GET/2021-01-01/opensearch/domain/*/listVpcEndpointAccess? ListVpcEndpointAccess r
GET/2021-01-01/opensearch/domain/*/nodes? DescribeDomainNodes r
GET/2021-01-01/opensearch/domain/*/progress? DescribeDomainChangeProgress r
GET/2021-01-01/opensearch/domain/*/scheduledActions? ListScheduledActions r
GET/2021-01-01/opensearch/domain/*/vpcEndpoints? ListVpcEndpointsForDomain r
GET/2021-01-01/opensearch/domain/*? DescribeDomain r
GET/2021-01-01/opensearch/instanceTypeDetails/*? ListInstanceTypeDetails r
GET/2021-01-01/opensearch/instanceTypeLimits/*/*? DescribeInstanceTypeLimits r
GET/2021-01-01/opensearch/list-applications? ListApplications r
GET/2021-01-01/opensearch/reservedInstanceOfferings? DescribeReservedInstanceOfferings r
GET/2021-01-01/opensearch/reservedInstances? DescribeReservedInstances r
GET/2021-01-01/opensearch/upgradeDomain/*/history? GetUpgradeHistory r
GET/2021-01-01/opensearch/upgradeDomain/*/status? GetUpgradeStatus r
GET/2021-01-01/opensearch/versions? ListVersions r
GET/2021-01-01/opensearch/vpcEndpoints? ListVpcEndpoints r
GET/2021-01-01/packages/*/domains? ListDomainsForPackage r
GET/2021-01-01/packages/*/history? GetPackageVersionHistory r
GET/2021-01-01/tags? ListTags r
POST/2021-01-01/opensearch/app-migrations? StartMigration w
POST/2021-01-01/opensearch/application/*/attachDataSource? AttachDataSource w
POST/2021-01-01/opensearch/application/*/capability/register? RegisterCapability w
POST/2021-01-01/opensearch/application/*/describeDataSourceAttachment? DescribeDataSourceAttachment r
POST/2021-01-01/opensearch/application/*/detachDataSource? DetachDataSource w
POST/2021-01-01/opensearch/application/*/listDataSourceAttachments? ListDataSourceAttachments r
POST/2021-01-01/opensearch/application? CreateApplication w
POST/2021-01-01/opensearch/cc/inboundConnection/search? DescribeInboundConnections r
POST/2021-01-01/opensearch/cc/outboundConnection/search? DescribeOutboundConnections r
POST/2021-01-01/opensearch/cc/outboundConnection? CreateOutboundConnection w
POST/2021-01-01/opensearch/directQueryDataSource? AddDirectQueryDataSource w
POST/2021-01-01/opensearch/domain-info? DescribeDomains r
POST/2021-01-01/opensearch/domain/*/authorizeVpcEndpointAccess? AuthorizeVpcEndpointAccess w
POST/2021-01-01/opensearch/domain/*/config/cancel? CancelDomainConfigChange w
POST/2021-01-01/opensearch/domain/*/config? UpdateDomainConfig w
POST/2021-01-01/opensearch/domain/*/dataSource? AddDataSource w
POST/2021-01-01/opensearch/domain/*/domainMaintenance? StartDomainMaintenance w
POST/2021-01-01/opensearch/domain/*/index? CreateIndex w
POST/2021-01-01/opensearch/domain/*/revokeVpcEndpointAccess? RevokeVpcEndpointAccess w
POST/2021-01-01/opensearch/domain? CreateDomain w
POST/2021-01-01/opensearch/insight-details? DescribeInsightDetails r
POST/2021-01-01/opensearch/insight-feedback? InsightFeedback w
POST/2021-01-01/opensearch/insights? ListInsights r
POST/2021-01-01/opensearch/purchaseReservedInstanceOffering? PurchaseReservedInstanceOffering w
POST/2021-01-01/opensearch/serviceSoftwareUpdate/cancel? CancelServiceSoftwareUpdate w
POST/2021-01-01/opensearch/serviceSoftwareUpdate/rollback? RollbackServiceSoftwareUpdate w
POST/2021-01-01/opensearch/serviceSoftwareUpdate/start? StartServiceSoftwareUpdate w
POST/2021-01-01/opensearch/upgradeDomain? UpgradeDomain w
POST/2021-01-01/opensearch/vpcEndpoints/describe? DescribeVpcEndpoints r
POST/2021-01-01/opensearch/vpcEndpoints/update? UpdateVpcEndpoint w
POST/2021-01-01/opensearch/vpcEndpoints? CreateVpcEndpoint w
POST/2021-01-01/packages/associate/*/*? AssociatePackage w
POST/2021-01-01/packages/associateMultiple? AssociatePackages w
POST/2021-01-01/packages/describe? DescribePackages r
POST/2021-01-01/packages/dissociate/*/*? DissociatePackage w
POST/2021-01-01/packages/dissociateMultiple? DissociatePackages w
POST/2021-01-01/packages/update? UpdatePackage w
POST/2021-01-01/packages/updateScope? UpdatePackageScope w
POST/2021-01-01/packages? CreatePackage w
POST/2021-01-01/tags-removal? RemoveTags w
POST/2021-01-01/tags? AddTags w
PUT/2021-01-01/opensearch/application/*? UpdateApplication w
PUT/2021-01-01/opensearch/cc/inboundConnection/*/accept? AcceptInboundConnection w
PUT/2021-01-01/opensearch/cc/inboundConnection/*/reject? RejectInboundConnection w
PUT/2021-01-01/opensearch/defaultApplicationSetting? PutDefaultApplicationSetting w
PUT/2021-01-01/opensearch/directQueryDataSource/*? UpdateDirectQueryDataSource w
PUT/2021-01-01/opensearch/domain/*/dataSource/*? UpdateDataSource w
PUT/2021-01-01/opensearch/domain/*/index/*? UpdateIndex w
PUT/2021-01-01/opensearch/domain/*/scheduledAction/update? UpdateScheduledAction w
BatchGetCollection r
BatchGetCollectionGroup r
BatchGetEffectiveLifecyclePolicy r
BatchGetLifecyclePolicy r
BatchGetVpcEndpoint r
CreateAccessPolicy w
CreateCollection w
CreateCollectionGroup w
CreateIndex w
CreateLifecyclePolicy w
CreateSecurityConfig w
CreateSecurityPolicy w
CreateVpcEndpoint w
DeleteAccessPolicy w
DeleteCollection w
DeleteCollectionGroup w
DeleteIndex w
DeleteLifecyclePolicy w
DeleteSecurityConfig w
DeleteSecurityPolicy w
DeleteVpcEndpoint w
GetAccessPolicy r
GetAccountSettings r
GetIndex r
GetPoliciesStats r
GetSecurityConfig r
GetSecurityPolicy r
ListAccessPolicies r
ListCollectionGroups r
ListCollections r
ListLifecyclePolicies r
ListSecurityConfigs r
ListSecurityPolicies r
ListTagsForResource r
ListVpcEndpoints r
TagResource w
UntagResource w
UpdateAccessPolicy w
UpdateAccountSettings w
UpdateCollection w
UpdateCollectionGroup w
UpdateIndex w
UpdateLifecyclePolicy w
UpdateSecurityConfig w
UpdateSecurityPolicy w
UpdateVpcEndpoint w
AcceptHandshake w
AttachPolicy w
CancelHandshake w
CloseAccount w
CreateAccount w
CreateGovCloudAccount w
CreateOrganization w
CreateOrganizationalUnit w
CreatePolicy w
DeclineHandshake w
DeleteOrganization w
DeleteOrganizationalUnit w
DeletePolicy w
DeleteResourcePolicy w
DeregisterDelegatedAdministrator w
DescribeAccount r
DescribeCreateAccountStatus r
DescribeEffectivePolicy r
DescribeHandshake r
DescribeOrganization r
DescribeOrganizationalUnit r
DescribePolicy r
DescribeResourcePolicy r
DescribeResponsibilityTransfer r
DetachPolicy w
DisableAWSServiceAccess w
DisablePolicyType w
EnableAWSServiceAccess w
EnableAllFeatures w
EnablePolicyType w
InviteAccountToOrganization w
InviteOrganizationToTransferResponsibility w
LeaveOrganization w
ListAWSServiceAccessForOrganization r
ListAccounts r
ListAccountsForParent r
ListAccountsWithInvalidEffectivePolicy r
ListChildren r
ListCreateAccountStatus r
ListDelegatedAdministrators r
ListDelegatedServicesForAccount r
ListEffectivePolicyValidationErrors r
ListHandshakesForAccount r
ListHandshakesForOrganization r
ListInboundResponsibilityTransfers r
ListOrganizationalUnitsForParent r
ListOutboundResponsibilityTransfers r
ListParents r
ListPolicies r
ListPoliciesForTarget r
ListRoots r
ListTagsForResource r
ListTargetsForPolicy r
MoveAccount w
PutResourcePolicy w
RegisterDelegatedAdministrator w
RemoveAccountFromOrganization w
TagResource w
TerminateResponsibilityTransfer w
UntagResource w
UpdateOrganizationalUnit w
UpdatePolicy w
UpdateResponsibilityTransfer w
DELETE/2022-01-01/osis/deletePipeline/*? DeletePipeline w
DELETE/2022-01-01/osis/deletePipelineEndpoint/*? DeletePipelineEndpoint w
DELETE/2022-01-01/osis/resourcePolicy/*? DeleteResourcePolicy w
GET/2022-01-01/osis/getPipeline/*? GetPipeline r
GET/2022-01-01/osis/getPipelineBlueprint/*? GetPipelineBlueprint r
GET/2022-01-01/osis/getPipelineChangeProgress/*? GetPipelineChangeProgress r
GET/2022-01-01/osis/listPipelineEndpointConnections? ListPipelineEndpointConnections r
GET/2022-01-01/osis/listPipelineEndpoints? ListPipelineEndpoints r
GET/2022-01-01/osis/listPipelines? ListPipelines r
GET/2022-01-01/osis/listTagsForResource? ListTagsForResource r
GET/2022-01-01/osis/resourcePolicy/*? GetResourcePolicy r
POST/2022-01-01/osis/createPipeline? CreatePipeline w
POST/2022-01-01/osis/createPipelineEndpoint? CreatePipelineEndpoint w
POST/2022-01-01/osis/listPipelineBlueprints? ListPipelineBlueprints r
POST/2022-01-01/osis/revokePipelineEndpointConnections? RevokePipelineEndpointConnections w
POST/2022-01-01/osis/tagResource? TagResource w
POST/2022-01-01/osis/untagResource? UntagResource w
POST/2022-01-01/osis/validatePipeline? ValidatePipeline w
PUT/2022-01-01/osis/resourcePolicy/*? PutResourcePolicy w
PUT/2022-01-01/osis/startPipeline/*? StartPipeline w
PUT/2022-01-01/osis/stopPipeline/*? StopPipeline w
PUT/2022-01-01/osis/updatePipeline/*? UpdatePipeline w
DELETE/outposts/*? DeleteOutpost w
DELETE/quotes/*? DeleteQuote w
DELETE/sites/*? DeleteSite w
DELETE/tags/*? UntagResource w
GET/capacity/tasks? ListCapacityTasks r
GET/catalog/item/*? GetCatalogItem r
GET/catalog/items? ListCatalogItems r
GET/connections/*? GetConnection r
GET/instanceTypes? ListOrderableInstanceTypes r
GET/list-orders? ListOrders r
GET/orders/*? GetOrder r
GET/outpost/*/billing-information? GetOutpostBillingInformation r
GET/outpost/*/renewal-pricing? GetRenewalPricing r
GET/outposts/*/assetInstances? ListAssetInstances r
GET/outposts/*/assets? ListAssets r
GET/outposts/*/capacity/*/blockingInstances? ListBlockingInstancesForCapacityTask r
GET/outposts/*/capacity/*? GetCapacityTask r
GET/outposts/*/instanceTypes? GetOutpostInstanceTypes r
GET/outposts/*/privateConnectivity? GetPrivateConnectivityConfig r
GET/outposts/*/supportedInstanceTypes? GetOutpostSupportedInstanceTypes r
GET/outposts/*? GetOutpost r
GET/outposts? ListOutposts r
GET/quotes/*? GetQuote r
GET/quotes? ListQuotes r
GET/sites/*/address? GetSiteAddress r
GET/sites/*? GetSite r
GET/sites? ListSites r
GET/tags/*? ListTagsForResource r
PATCH/outposts/*? UpdateOutpost w
PATCH/quotes/*? UpdateQuote w
PATCH/sites/*/rackPhysicalProperties? UpdateSiteRackPhysicalProperties w
PATCH/sites/*? UpdateSite w
POST/connections? StartConnection w
POST/orders/*/cancel? CancelOrder w
POST/orders? CreateOrder w
POST/outposts/*/capacity/*? CancelCapacityTask w
POST/outposts/*/capacity? StartCapacityTask w
POST/outposts/*/decommission? StartOutpostDecommission w
POST/outposts/*/privateConnectivity? CreatePrivateConnectivityConfig w
POST/outposts? CreateOutpost w
POST/quotes? CreateQuote w
POST/renewals? CreateRenewal w
POST/sites? CreateSite w
POST/tags/*? TagResource w
PUT/sites/*/address? UpdateSiteAddress w
AcceptConnectionInvitation w
AssociateAwsTrainingCertificationEmailDomain w
CancelConnection w
CancelConnectionInvitation w
CancelProfileUpdateTask w
CreateConnectionInvitation w
CreatePartner w
DisassociateAwsTrainingCertificationEmailDomain w
GetAllianceLeadContact r
GetConnection r
GetConnectionInvitation r
GetConnectionPreferences r
GetPartner r
GetProfileUpdateTask r
GetProfileVisibility r
GetQualificationsAssociationDetails r
GetQualificationsAssociationTask r
GetQualificationsDisassociationTask r
GetVerification r
ListConnectionInvitations r
ListConnections r
ListPartners r
ListTagsForResource r
PutAllianceLeadContact w
PutProfileVisibility w
RejectConnectionInvitation w
SendEmailVerificationCode w
StartProfileUpdateTask w
StartQualificationsAssociationTask w
StartQualificationsDisassociationTask w
StartVerification w
TagResource w
UntagResource w
UpdateConnectionPreferences w
AmendBenefitApplication w
AssociateBenefitApplicationResource w
CancelBenefitApplication w
CreateBenefitApplication w
DisassociateBenefitApplicationResource w
GetBenefit r
GetBenefitAllocation r
GetBenefitApplication r
ListBenefitAllocations r
ListBenefitApplications r
ListBenefits r
ListTagsForResource r
RecallBenefitApplication w
SubmitBenefitApplication w
TagResource w
UntagResource w
UpdateBenefitApplication w
AcceptChannelHandshake w
CancelChannelHandshake w
CreateChannelHandshake w
CreateProgramManagementAccount w
CreateRelationship w
DeleteProgramManagementAccount w
DeleteRelationship w
GetRelationship r
ListChannelHandshakes r
ListProgramManagementAccounts r
ListRelationships r
ListTagsForResource r
RejectChannelHandshake w
TagResource w
UntagResource w
UpdateProgramManagementAccount w
UpdateRelationship w
CreateMarketplaceRevenueShare w
CreateMarketplaceRevenueShareAllocation w
CreateRevenueAttribution w
GetMarketplaceRevenueShare r
GetMarketplaceRevenueShareAllocation r
GetRevenueAttribution r
GetRevenueAttributionAllocation r
GetRevenueAttributionAllocationsTask r
ListMarketplaceRevenueShareAllocations r
ListMarketplaceRevenueShares r
ListRevenueAttributionAllocations r
ListRevenueAttributions r
ListTagsForResource r
StartRevenueAttributionAllocationsTask w
TagResource w
UntagResource w
UpdateMarketplaceRevenueShareAllocation w
UpdateRevenueAttribution w
AcceptEngagementInvitation w
AssignOpportunity w
AssociateOpportunity w
CreateEngagement w
CreateEngagementContext w
CreateEngagementInvitation w
CreateOpportunity w
CreateResourceSnapshot w
CreateResourceSnapshotJob w
DeleteResourceSnapshotJob w
DisassociateOpportunity w
GetAwsOpportunitySummary r
GetEngagement r
GetEngagementInvitation r
GetOpportunity r
GetProspectingFromEngagementTask r
GetResourceSnapshot r
GetResourceSnapshotJob r
GetSellingSystemSettings r
ListEngagementByAcceptingInvitationTasks r
ListEngagementFromOpportunityTasks r
ListEngagementInvitations r
ListEngagementMembers r
ListEngagementResourceAssociations r
ListEngagements r
ListOpportunities r
ListOpportunityFromEngagementTasks r
ListProspectingFromEngagementTasks r
ListResourceSnapshotJobs r
ListResourceSnapshots r
ListSolutions r
ListTagsForResource r
PutSellingSystemSettings w
RejectEngagementInvitation w
StartEngagementByAcceptingInvitationTask w
StartEngagementFromOpportunityTask w
StartOpportunityFromEngagementTask w
StartProspectingFromEngagementTask w
StartResourceSnapshotJob w
StopResourceSnapshotJob w
SubmitOpportunity w
TagResource w
UntagResource w
UpdateEngagementContext w
UpdateOpportunity w
AddKeyReplicationRegions w
AssociateMpaTeam w
CreateAlias w
CreateKey w
DeleteAlias w
DeleteKey w
DeleteResourcePolicy w
DisableDefaultKeyReplicationRegions w
DisassociateMpaTeam w
EnableDefaultKeyReplicationRegions w
ExportKey w
GetAlias r
GetCertificateSigningRequest r
GetDefaultKeyReplicationRegions r
GetKey r
GetMpaTeamAssociation r
GetParametersForExport c
GetParametersForImport c
GetPublicKeyCertificate r
GetResourcePolicy r
ImportKey w
ListAliases r
ListKeys r
ListTagsForResource r
PutResourcePolicy w
RemoveKeyReplicationRegions w
RestoreKey w
StartKeyUsage w
StopKeyUsage w
TagResource w
UntagResource w
UpdateAlias w
POST/as2805kekvalidation/generate? GenerateAs2805KekValidation w
POST/cardvalidationdata/generate? GenerateCardValidationData w
POST/cardvalidationdata/verify? VerifyCardValidationData w
POST/cryptogram/generate? GenerateAuthRequestCryptogram w
POST/cryptogram/verify? VerifyAuthRequestCryptogram w
POST/keymaterial/translate? TranslateKeyMaterial w
POST/keys/*/decrypt? DecryptData w
POST/keys/*/encrypt? EncryptData w
POST/keys/*/reencrypt? ReEncryptData w
POST/mac/generate? GenerateMac w
POST/mac/verify? VerifyMac w
POST/macemvpinchange/generate? GenerateMacEmvPinChange w
POST/pindata/generate? GeneratePinData w
POST/pindata/translate? TranslatePinData w
POST/pindata/verify? VerifyPinData w
DELETE/connectors/*? DeleteConnector w
DELETE/directoryRegistrations/*/servicePrincipalNames/*? DeleteServicePrincipalName w
DELETE/directoryRegistrations/*? DeleteDirectoryRegistration w
DELETE/tags/*? UntagResource w
DELETE/templates/*/accessControlEntries/*? DeleteTemplateGroupAccessControlEntry w
DELETE/templates/*? DeleteTemplate w
GET/connectors/*? GetConnector r
GET/connectors? ListConnectors r
GET/directoryRegistrations/*/servicePrincipalNames/*? GetServicePrincipalName r
GET/directoryRegistrations/*/servicePrincipalNames? ListServicePrincipalNames r
GET/directoryRegistrations/*? GetDirectoryRegistration r
GET/directoryRegistrations? ListDirectoryRegistrations r
GET/tags/*? ListTagsForResource r
GET/templates/*/accessControlEntries/*? GetTemplateGroupAccessControlEntry r
GET/templates/*/accessControlEntries? ListTemplateGroupAccessControlEntries r
GET/templates/*? GetTemplate r
GET/templates? ListTemplates r
PATCH/templates/*/accessControlEntries/*? UpdateTemplateGroupAccessControlEntry w
PATCH/templates/*? UpdateTemplate w
POST/connectors? CreateConnector w
POST/directoryRegistrations/*/servicePrincipalNames/*? CreateServicePrincipalName w
POST/directoryRegistrations? CreateDirectoryRegistration w
POST/tags/*? TagResource w
POST/templates/*/accessControlEntries? CreateTemplateGroupAccessControlEntry w
POST/templates? CreateTemplate w
DELETE/challenges/*? DeleteChallenge w
DELETE/connectors/*? DeleteConnector w
DELETE/tags/*? UntagResource w
GET/challengeMetadata/*? GetChallengeMetadata r
GET/challengeMetadata? ListChallengeMetadata r
GET/challengePasswords/*? GetChallengePassword c
GET/connectors/*? GetConnector r
GET/connectors? ListConnectors r
GET/tags/*? ListTagsForResource r
POST/challenges? CreateChallenge w
POST/connectors? CreateConnector w
POST/tags/*? TagResource w
CreateCluster w
CreateComputeNodeGroup w
CreateQueue w
DeleteCluster w
DeleteComputeNodeGroup w
DeleteQueue w
GetCluster r
GetComputeNodeGroup r
GetQueue r
ListClusters r
ListComputeNodeGroups r
ListQueues r
ListTagsForResource r
RegisterComputeNodeGroupInstance w
TagResource w
UntagResource w
UpdateCluster w
UpdateComputeNodeGroup w
UpdateQueue w
CreateBatchInferenceJob w
CreateBatchSegmentJob w
CreateCampaign w
CreateDataDeletionJob w
CreateDataset w
CreateDatasetExportJob w
CreateDatasetGroup w
CreateDatasetImportJob w
CreateEventTracker w
CreateFilter w
CreateMetricAttribution w
CreateRecommender w
CreateSchema w
CreateSolution w
CreateSolutionVersion w
DeleteCampaign w
DeleteDataset w
DeleteDatasetGroup w
DeleteEventTracker w
DeleteFilter w
DeleteMetricAttribution w
DeleteRecommender w
DeleteSchema w
DeleteSolution w
DescribeAlgorithm r
DescribeBatchInferenceJob r
DescribeBatchSegmentJob r
DescribeCampaign r
DescribeDataDeletionJob r
DescribeDataset r
DescribeDatasetExportJob r
DescribeDatasetGroup r
DescribeDatasetImportJob r
DescribeEventTracker r
DescribeFeatureTransformation r
DescribeFilter r
DescribeMetricAttribution r
DescribeRecipe r
DescribeRecommender r
DescribeSchema r
DescribeSolution r
DescribeSolutionVersion r
GetSolutionMetrics r
ListBatchInferenceJobs r
ListBatchSegmentJobs r
ListCampaigns r
ListDataDeletionJobs r
ListDatasetExportJobs r
ListDatasetGroups r
ListDatasetImportJobs r
ListDatasets r
ListEventTrackers r
ListFilters r
ListMetricAttributionMetrics r
ListMetricAttributions r
ListRecipes r
ListRecommenders r
ListSchemas r
ListSolutionVersions r
ListSolutions r
ListTagsForResource r
StartRecommender w
StopRecommender w
StopSolutionVersionCreation w
TagResource w
UntagResource w
UpdateCampaign w
UpdateDataset w
UpdateMetricAttribution w
UpdateRecommender w
UpdateSolution w
POST/action-interactions? PutActionInteractions w
POST/actions? PutActions w
POST/events? PutEvents w
POST/items? PutItems w
POST/users? PutUsers w
POST/action-recommendations? GetActionRecommendations r
POST/personalize-ranking? GetPersonalizedRanking r
POST/recommendations? GetRecommendations r
CreatePerformanceAnalysisReport w
DeletePerformanceAnalysisReport w
DescribeDimensionKeys r
GetDimensionKeyDetails r
GetPerformanceAnalysisReport r
GetResourceMetadata r
GetResourceMetrics r
ListAvailableResourceDimensions r
ListAvailableResourceMetrics r
ListPerformanceAnalysisReportRecommendations r
ListPerformanceAnalysisReports r
ListTagsForResource r
TagResource w
UntagResource w
DELETE/v1/apps/*/campaigns/*? DeleteCampaign w
DELETE/v1/apps/*/channels/adm? DeleteAdmChannel w
DELETE/v1/apps/*/channels/apns? DeleteApnsChannel w
DELETE/v1/apps/*/channels/apns_sandbox? DeleteApnsSandboxChannel w
DELETE/v1/apps/*/channels/apns_voip? DeleteApnsVoipChannel w
DELETE/v1/apps/*/channels/apns_voip_sandbox? DeleteApnsVoipSandboxChannel w
DELETE/v1/apps/*/channels/baidu? DeleteBaiduChannel w
DELETE/v1/apps/*/channels/email? DeleteEmailChannel w
DELETE/v1/apps/*/channels/gcm? DeleteGcmChannel w
DELETE/v1/apps/*/channels/sms? DeleteSmsChannel w
DELETE/v1/apps/*/channels/voice? DeleteVoiceChannel w
DELETE/v1/apps/*/endpoints/*? DeleteEndpoint w
DELETE/v1/apps/*/eventstream? DeleteEventStream w
DELETE/v1/apps/*/journeys/*? DeleteJourney w
DELETE/v1/apps/*/segments/*? DeleteSegment w
DELETE/v1/apps/*/users/*? DeleteUserEndpoints w
DELETE/v1/apps/*? DeleteApp w
DELETE/v1/recommenders/*? DeleteRecommenderConfiguration w
DELETE/v1/tags/*? UntagResource w
DELETE/v1/templates/*/email? DeleteEmailTemplate w
DELETE/v1/templates/*/inapp? DeleteInAppTemplate w
DELETE/v1/templates/*/push? DeletePushTemplate w
DELETE/v1/templates/*/sms? DeleteSmsTemplate w
DELETE/v1/templates/*/voice? DeleteVoiceTemplate w
GET/v1/apps/*/campaigns/*/activities? GetCampaignActivities r
GET/v1/apps/*/campaigns/*/kpis/daterange/*? GetCampaignDateRangeKpi r
GET/v1/apps/*/campaigns/*/versions/*? GetCampaignVersion r
GET/v1/apps/*/campaigns/*/versions? GetCampaignVersions r
GET/v1/apps/*/campaigns/*? GetCampaign r
GET/v1/apps/*/campaigns? GetCampaigns r
GET/v1/apps/*/channels/adm? GetAdmChannel r
GET/v1/apps/*/channels/apns? GetApnsChannel r
GET/v1/apps/*/channels/apns_sandbox? GetApnsSandboxChannel r
GET/v1/apps/*/channels/apns_voip? GetApnsVoipChannel r
GET/v1/apps/*/channels/apns_voip_sandbox? GetApnsVoipSandboxChannel r
GET/v1/apps/*/channels/baidu? GetBaiduChannel c
GET/v1/apps/*/channels/email? GetEmailChannel r
GET/v1/apps/*/channels/gcm? GetGcmChannel c
GET/v1/apps/*/channels/sms? GetSmsChannel r
GET/v1/apps/*/channels/voice? GetVoiceChannel r
GET/v1/apps/*/channels? GetChannels r
GET/v1/apps/*/endpoints/*/inappmessages? GetInAppMessages r
GET/v1/apps/*/endpoints/*? GetEndpoint r
GET/v1/apps/*/eventstream? GetEventStream r
GET/v1/apps/*/jobs/export/*? GetExportJob r
GET/v1/apps/*/jobs/export? GetExportJobs r
GET/v1/apps/*/jobs/import/*? GetImportJob r
GET/v1/apps/*/jobs/import? GetImportJobs r
GET/v1/apps/*/journeys/*/activities/*/execution-metrics? GetJourneyExecutionActivityMetrics r
GET/v1/apps/*/journeys/*/execution-metrics? GetJourneyExecutionMetrics r
GET/v1/apps/*/journeys/*/kpis/daterange/*? GetJourneyDateRangeKpi r
GET/v1/apps/*/journeys/*/runs/*/activities/*/execution-metrics? GetJourneyRunExecutionActivityMetrics r
GET/v1/apps/*/journeys/*/runs/*/execution-metrics? GetJourneyRunExecutionMetrics r
GET/v1/apps/*/journeys/*/runs? GetJourneyRuns r
GET/v1/apps/*/journeys/*? GetJourney r
GET/v1/apps/*/journeys? ListJourneys r
GET/v1/apps/*/kpis/daterange/*? GetApplicationDateRangeKpi r
GET/v1/apps/*/segments/*/jobs/export? GetSegmentExportJobs r
GET/v1/apps/*/segments/*/jobs/import? GetSegmentImportJobs r
GET/v1/apps/*/segments/*/versions/*? GetSegmentVersion r
GET/v1/apps/*/segments/*/versions? GetSegmentVersions r
GET/v1/apps/*/segments/*? GetSegment r
GET/v1/apps/*/segments? GetSegments r
GET/v1/apps/*/settings? GetApplicationSettings r
GET/v1/apps/*/users/*? GetUserEndpoints r
GET/v1/apps/*? GetApp r
GET/v1/apps? GetApps r
GET/v1/recommenders/*? GetRecommenderConfiguration r
GET/v1/recommenders? GetRecommenderConfigurations r
GET/v1/tags/*? ListTagsForResource r
GET/v1/templates/*/*/versions? ListTemplateVersions r
GET/v1/templates/*/email? GetEmailTemplate r
GET/v1/templates/*/inapp? GetInAppTemplate r
GET/v1/templates/*/push? GetPushTemplate r
GET/v1/templates/*/sms? GetSmsTemplate r
GET/v1/templates/*/voice? GetVoiceTemplate r
GET/v1/templates? ListTemplates r
POST/v1/apps/*/campaigns? CreateCampaign w
POST/v1/apps/*/events? PutEvents w
POST/v1/apps/*/eventstream? PutEventStream w
POST/v1/apps/*/jobs/export? CreateExportJob w
POST/v1/apps/*/jobs/import? CreateImportJob w
POST/v1/apps/*/journeys? CreateJourney w
POST/v1/apps/*/messages? SendMessages w
POST/v1/apps/*/otp? SendOTPMessage w
POST/v1/apps/*/segments? CreateSegment w
POST/v1/apps/*/users-messages? SendUsersMessages w
POST/v1/apps/*/verify-otp? VerifyOTPMessage w
POST/v1/apps? CreateApp w
POST/v1/phone/number/validate? PhoneNumberValidate w
POST/v1/recommenders? CreateRecommenderConfiguration w
POST/v1/tags/*? TagResource w
POST/v1/templates/*/email? CreateEmailTemplate w
POST/v1/templates/*/inapp? CreateInAppTemplate w
POST/v1/templates/*/push? CreatePushTemplate w
POST/v1/templates/*/sms? CreateSmsTemplate w
POST/v1/templates/*/voice? CreateVoiceTemplate w
PUT/v1/apps/*/attributes/*? RemoveAttributes w
PUT/v1/apps/*/campaigns/*? UpdateCampaign w
PUT/v1/apps/*/channels/adm? UpdateAdmChannel w
PUT/v1/apps/*/channels/apns? UpdateApnsChannel w
PUT/v1/apps/*/channels/apns_sandbox? UpdateApnsSandboxChannel w
PUT/v1/apps/*/channels/apns_voip? UpdateApnsVoipChannel w
PUT/v1/apps/*/channels/apns_voip_sandbox? UpdateApnsVoipSandboxChannel w
PUT/v1/apps/*/channels/baidu? UpdateBaiduChannel w
PUT/v1/apps/*/channels/email? UpdateEmailChannel w
PUT/v1/apps/*/channels/gcm? UpdateGcmChannel w
PUT/v1/apps/*/channels/sms? UpdateSmsChannel w
PUT/v1/apps/*/channels/voice? UpdateVoiceChannel w
PUT/v1/apps/*/endpoints/*? UpdateEndpoint w
PUT/v1/apps/*/endpoints? UpdateEndpointsBatch w
PUT/v1/apps/*/journeys/*/state? UpdateJourneyState w
PUT/v1/apps/*/journeys/*? UpdateJourney w
PUT/v1/apps/*/segments/*? UpdateSegment w
PUT/v1/apps/*/settings? UpdateApplicationSettings w
PUT/v1/recommenders/*? UpdateRecommenderConfiguration w
PUT/v1/templates/*/*/active-version? UpdateTemplateActiveVersion w
PUT/v1/templates/*/email? UpdateEmailTemplate w
PUT/v1/templates/*/inapp? UpdateInAppTemplate w
PUT/v1/templates/*/push? UpdatePushTemplate w
PUT/v1/templates/*/sms? UpdateSmsTemplate w
PUT/v1/templates/*/voice? UpdateVoiceTemplate w
DELETE/v1/email/configuration-sets/*/event-destinations/*? DeleteConfigurationSetEventDestination w
DELETE/v1/email/configuration-sets/*? DeleteConfigurationSet w
DELETE/v1/email/dedicated-ip-pools/*? DeleteDedicatedIpPool w
DELETE/v1/email/identities/*? DeleteEmailIdentity w
DELETE/v1/email/tags? UntagResource w
GET/v1/email/account? GetAccount r
GET/v1/email/configuration-sets/*/event-destinations? GetConfigurationSetEventDestinations r
GET/v1/email/configuration-sets/*? GetConfigurationSet r
GET/v1/email/configuration-sets? ListConfigurationSets r
GET/v1/email/dedicated-ip-pools? ListDedicatedIpPools r
GET/v1/email/dedicated-ips/*? GetDedicatedIp r
GET/v1/email/dedicated-ips? GetDedicatedIps r
GET/v1/email/deliverability-dashboard/blacklist-report? GetBlacklistReports r
GET/v1/email/deliverability-dashboard/campaigns/*? GetDomainDeliverabilityCampaign r
GET/v1/email/deliverability-dashboard/domains/*/campaigns? ListDomainDeliverabilityCampaigns r
GET/v1/email/deliverability-dashboard/statistics-report/*? GetDomainStatisticsReport r
GET/v1/email/deliverability-dashboard/test-reports/*? GetDeliverabilityTestReport r
GET/v1/email/deliverability-dashboard/test-reports? ListDeliverabilityTestReports r
GET/v1/email/deliverability-dashboard? GetDeliverabilityDashboardOptions r
GET/v1/email/identities/*? GetEmailIdentity r
GET/v1/email/identities? ListEmailIdentities r
GET/v1/email/tags? ListTagsForResource r
POST/v1/email/configuration-sets/*/event-destinations? CreateConfigurationSetEventDestination w
POST/v1/email/configuration-sets? CreateConfigurationSet w
POST/v1/email/dedicated-ip-pools? CreateDedicatedIpPool w
POST/v1/email/deliverability-dashboard/test? CreateDeliverabilityTestReport w
POST/v1/email/identities? CreateEmailIdentity w
POST/v1/email/outbound-emails? SendEmail w
POST/v1/email/tags? TagResource w
PUT/v1/email/account/dedicated-ips/warmup? PutAccountDedicatedIpWarmupAttributes w
PUT/v1/email/account/sending? PutAccountSendingAttributes w
PUT/v1/email/configuration-sets/*/delivery-options? PutConfigurationSetDeliveryOptions w
PUT/v1/email/configuration-sets/*/event-destinations/*? UpdateConfigurationSetEventDestination w
PUT/v1/email/configuration-sets/*/reputation-options? PutConfigurationSetReputationOptions w
PUT/v1/email/configuration-sets/*/sending? PutConfigurationSetSendingOptions w
PUT/v1/email/configuration-sets/*/tracking-options? PutConfigurationSetTrackingOptions w
PUT/v1/email/dedicated-ips/*/pool? PutDedicatedIpInPool w
PUT/v1/email/dedicated-ips/*/warmup? PutDedicatedIpWarmupAttributes w
PUT/v1/email/deliverability-dashboard? PutDeliverabilityDashboardOption w
PUT/v1/email/identities/*/dkim? PutEmailIdentityDkimAttributes w
PUT/v1/email/identities/*/feedback? PutEmailIdentityFeedbackAttributes w
PUT/v1/email/identities/*/mail-from? PutEmailIdentityMailFromAttributes w
DELETE/v1/sms-voice/configuration-sets/*/event-destinations/*? DeleteConfigurationSetEventDestination w
DELETE/v1/sms-voice/configuration-sets/*? DeleteConfigurationSet w
GET/v1/sms-voice/configuration-sets/*/event-destinations? GetConfigurationSetEventDestinations r
GET/v1/sms-voice/configuration-sets? ListConfigurationSets r
POST/v1/sms-voice/configuration-sets/*/event-destinations? CreateConfigurationSetEventDestination w
POST/v1/sms-voice/configuration-sets? CreateConfigurationSet w
POST/v1/sms-voice/voice/message? SendVoiceMessage w
PUT/v1/sms-voice/configuration-sets/*/event-destinations/*? UpdateConfigurationSetEventDestination w
AssociateOriginationIdentity w
AssociateProtectConfiguration w
CarrierLookup w
CreateConfigurationSet w
CreateEventDestination w
CreateNotifyConfiguration w
CreateOptOutList w
CreatePool w
CreateProtectConfiguration w
CreateRcsAgent w
CreateRegistration w
CreateRegistrationAssociation w
CreateRegistrationAttachment w
CreateRegistrationVersion w
CreateVerifiedDestinationNumber w
DeleteAccountDefaultProtectConfiguration w
DeleteConfigurationSet w
DeleteDefaultMessageType w
DeleteDefaultSenderId w
DeleteEventDestination w
DeleteKeyword w
DeleteMediaMessageSpendLimitOverride w
DeleteNotifyConfiguration w
DeleteNotifyMessageSpendLimitOverride w
DeleteOptOutList w
DeleteOptedOutNumber w
DeletePool w
DeleteProtectConfiguration w
DeleteProtectConfigurationRuleSetNumberOverride w
DeleteRcsAgent w
DeleteRcsMessageSpendLimitOverride w
DeleteRegistration w
DeleteRegistrationAttachment w
DeleteRegistrationFieldValue w
DeleteResourcePolicy w
DeleteTextMessageSpendLimitOverride w
DeleteVerifiedDestinationNumber w
DeleteVoiceMessageSpendLimitOverride w
DescribeAccountAttributes r
DescribeAccountLimits r
DescribeConfigurationSets r
DescribeKeywords r
DescribeNotifyConfigurations r
DescribeNotifyTemplates r
DescribeOptOutLists r
DescribeOptedOutNumbers r
DescribePhoneNumbers r
DescribePools r
DescribeProtectConfigurations r
DescribeRcsAgentCountryLaunchStatus r
DescribeRcsAgents r
DescribeRegistrationAttachments r
DescribeRegistrationFieldDefinitions r
DescribeRegistrationFieldValues r
DescribeRegistrationSectionDefinitions r
DescribeRegistrationTypeDefinitions r
DescribeRegistrationVersions r
DescribeRegistrations r
DescribeSenderIds r
DescribeSpendLimits r
DescribeVerifiedDestinationNumbers r
DisassociateOriginationIdentity w
DisassociateProtectConfiguration w
DiscardRegistrationVersion w
GetProtectConfigurationCountryRuleSet r
GetResourcePolicy r
ListAvailablePhoneNumbers r
ListNotifyCountries r
ListPoolOriginationIdentities r
ListProtectConfigurationRuleSetNumberOverrides r
ListRegistrationAssociations r
ListTagsForResource r
PutKeyword w
PutMessageFeedback w
PutOptedOutNumber w
PutProtectConfigurationRuleSetNumberOverride w
PutRegistrationFieldValue w
PutResourcePolicy w
ReleasePhoneNumber w
ReleaseSenderId w
RequestPhoneNumber w
RequestSenderId w
SendDestinationNumberVerificationCode w
SendMediaMessage w
SendNotifyTextMessage w
SendNotifyVoiceMessage w
SendRcsMessage w
SendTextMessage w
SendVoiceMessage w
SetAccountDefaultProtectConfiguration w
SetDefaultMessageFeedbackEnabled w
SetDefaultMessageType w
SetDefaultSenderId w
SetMediaMessageSpendLimitOverride w
SetNotifyMessageSpendLimitOverride w
SetRcsMessageSpendLimitOverride w
SetTextMessageSpendLimitOverride w
SetVoiceMessageSpendLimitOverride w
SubmitRegistrationVersion w
TagResource w
UntagResource w
UpdateEventDestination w
UpdateNotifyConfiguration w
UpdatePhoneNumber w
UpdatePool w
UpdateProtectConfiguration w
UpdateProtectConfigurationCountryRuleSet w
UpdateRcsAgent w
UpdateSenderId w
VerifyDestinationNumber w
DELETE/tags/*? UntagResource w
DELETE/v1/pipes/*? DeletePipe w
GET/tags/*? ListTagsForResource r
GET/v1/pipes/*? DescribePipe r
GET/v1/pipes? ListPipes r
POST/tags/*? TagResource w
POST/v1/pipes/*/start? StartPipe w
POST/v1/pipes/*/stop? StopPipe w
POST/v1/pipes/*? CreatePipe w
PUT/v1/pipes/*? UpdatePipe w
DELETE/v1/lexicons/*? DeleteLexicon w
GET/v1/lexicons/*? GetLexicon r
GET/v1/lexicons? ListLexicons r
GET/v1/synthesisTasks/*? GetSpeechSynthesisTask r
GET/v1/synthesisTasks? ListSpeechSynthesisTasks r
GET/v1/voices? DescribeVoices r
POST/v1/speech? SynthesizeSpeech w
POST/v1/synthesisStream? StartSpeechSynthesisStream w
POST/v1/synthesisTasks? StartSpeechSynthesisTask w
PUT/v1/lexicons/*? PutLexicon w
DescribeServices r
GetAttributeValues r
GetPriceListFileUrl r
GetProducts r
ListPriceLists r
POST/v1/ApprovePaidSubscription? ApprovePaidSubscription w
POST/v1/AssociateResourcesToSubscription? AssociateResourcesToSubscription w
POST/v1/CancelSubscription? CancelSubscription w
POST/v1/CancelSubscriptionChange? CancelSubscriptionChange w
POST/v1/CreateSubscription? CreateSubscription w
POST/v1/DisassociateResourcesFromSubscription? DisassociateResourcesFromSubscription w
POST/v1/GetSubscription? GetSubscription r
POST/v1/ListSubscriptions? ListSubscriptions r
POST/v1/UpdateSubscription? UpdateSubscription w
AcceptEnvironmentAccountConnection w
CancelComponentDeployment w
CancelEnvironmentDeployment w
CancelServiceInstanceDeployment w
CancelServicePipelineDeployment w
CreateComponent w
CreateEnvironment w
CreateEnvironmentAccountConnection w
CreateEnvironmentTemplate w
CreateEnvironmentTemplateVersion w
CreateRepository w
CreateService w
CreateServiceInstance w
CreateServiceSyncConfig w
CreateServiceTemplate w
CreateServiceTemplateVersion w
CreateTemplateSyncConfig w
DeleteComponent w
DeleteDeployment w
DeleteEnvironment w
DeleteEnvironmentAccountConnection w
DeleteEnvironmentTemplate w
DeleteEnvironmentTemplateVersion w
DeleteRepository w
DeleteService w
DeleteServiceSyncConfig w
DeleteServiceTemplate w
DeleteServiceTemplateVersion w
DeleteTemplateSyncConfig w
GetAccountSettings r
GetComponent r
GetDeployment r
GetEnvironment r
GetEnvironmentAccountConnection r
GetEnvironmentTemplate r
GetEnvironmentTemplateVersion r
GetRepository r
GetRepositorySyncStatus r
GetResourcesSummary r
GetService r
GetServiceInstance r
GetServiceInstanceSyncStatus r
GetServiceSyncBlockerSummary r
GetServiceSyncConfig r
GetServiceTemplate r
GetServiceTemplateVersion r
GetTemplateSyncConfig r
GetTemplateSyncStatus r
ListComponentOutputs r
ListComponentProvisionedResources r
ListComponents r
ListDeployments r
ListEnvironmentAccountConnections r
ListEnvironmentOutputs r
ListEnvironmentProvisionedResources r
ListEnvironmentTemplateVersions r
ListEnvironmentTemplates r
ListEnvironments r
ListRepositories r
ListRepositorySyncDefinitions r
ListServiceInstanceOutputs r
ListServiceInstanceProvisionedResources r
ListServiceInstances r
ListServicePipelineOutputs r
ListServicePipelineProvisionedResources r
ListServiceTemplateVersions r
ListServiceTemplates r
ListServices r
ListTagsForResource r
NotifyResourceDeploymentStatusChange w
RejectEnvironmentAccountConnection w
TagResource w
UntagResource w
UpdateAccountSettings w
UpdateComponent w
UpdateEnvironment w
UpdateEnvironmentAccountConnection w
UpdateEnvironmentTemplate w
UpdateEnvironmentTemplateVersion w
UpdateService w
UpdateServiceInstance w
UpdateServicePipeline w
UpdateServiceSyncBlocker w
UpdateServiceSyncConfig w
UpdateServiceTemplate w
UpdateServiceTemplateVersion w
UpdateTemplateSyncConfig w
DELETE/tags/*? UntagResource w
GET/apps.describeQAppPermissions? DescribeQAppPermissions r
GET/apps.get? GetQApp r
GET/apps.list? ListQApps r
GET/catalog.getItem? GetLibraryItem r
GET/catalog.list? ListLibraryItems r
GET/catalog.listCategories? ListCategories r
GET/runtime.getQAppSession? GetQAppSession r
GET/runtime.getQAppSessionMetadata? GetQAppSessionMetadata r
GET/runtime.listQAppSessionData? ListQAppSessionData r
GET/tags/*? ListTagsForResource r
POST/apps.create? CreateQApp w
POST/apps.createPresignedUrl? CreatePresignedUrl w
POST/apps.delete? DeleteQApp w
POST/apps.importDocument? ImportDocument w
POST/apps.install? AssociateQAppWithUser w
POST/apps.predictQApp? PredictQApp w
POST/apps.uninstall? DisassociateQAppFromUser w
POST/apps.update? UpdateQApp w
POST/apps.updateQAppPermissions? UpdateQAppPermissions w
POST/catalog.associateItemRating? AssociateLibraryItemReview w
POST/catalog.createCategories? BatchCreateCategory w
POST/catalog.createItem? CreateLibraryItem w
POST/catalog.deleteCategories? BatchDeleteCategory w
POST/catalog.deleteItem? DeleteLibraryItem w
POST/catalog.disassociateItemRating? DisassociateLibraryItemReview w
POST/catalog.updateCategories? BatchUpdateCategory w
POST/catalog.updateItem? UpdateLibraryItem w
POST/catalog.updateItemMetadata? UpdateLibraryItemMetadata w
POST/runtime.deleteMiniAppRun? StopQAppSession w
POST/runtime.exportQAppSessionData? ExportQAppSessionData w
POST/runtime.startQAppSession? StartQAppSession w
POST/runtime.updateQAppSession? UpdateQAppSession w
POST/runtime.updateQAppSessionMetadata? UpdateQAppSessionMetadata w
POST/tags/*? TagResource w
DELETE/applications/*/chatcontrols? DeleteChatControlsConfiguration w
DELETE/applications/*/chatresponseconfigurations/*? DeleteChatResponseConfiguration w
DELETE/applications/*/conversations/*/attachments/*? DeleteAttachment w
DELETE/applications/*/conversations/*? DeleteConversation w
DELETE/applications/*/dataaccessors/*? DeleteDataAccessor w
DELETE/applications/*/experiences/*? DeleteWebExperience w
DELETE/applications/*/indices/*/datasources/*? DeleteDataSource w
DELETE/applications/*/indices/*/groups/*? DeleteGroup w
DELETE/applications/*/indices/*? DeleteIndex w
DELETE/applications/*/plugins/*? DeletePlugin w
DELETE/applications/*/policy/*? DisassociatePermission w
DELETE/applications/*/retrievers/*? DeleteRetriever w
DELETE/applications/*/subscriptions/*? CancelSubscription w
DELETE/applications/*/users/*? DeleteUser w
DELETE/applications/*? DeleteApplication w
DELETE/v1/tags/*? UntagResource w
GET/applications/*/attachments? ListAttachments r
GET/applications/*/chatcontrols? GetChatControlsConfiguration r
GET/applications/*/chatresponseconfigurations/*? GetChatResponseConfiguration r
GET/applications/*/chatresponseconfigurations? ListChatResponseConfigurations r
GET/applications/*/conversations/*/messages/*/media/*? GetMedia r
GET/applications/*/conversations/*? ListMessages r
GET/applications/*/conversations? ListConversations r
GET/applications/*/dataaccessors/*? GetDataAccessor r
GET/applications/*/dataaccessors? ListDataAccessors r
GET/applications/*/experiences/*? GetWebExperience r
GET/applications/*/experiences? ListWebExperiences r
GET/applications/*/index/*/documents/*/content? GetDocumentContent c
GET/applications/*/index/*/documents? ListDocuments r
GET/applications/*/index/*/users/*/documents/*/check-document-access? CheckDocumentAccess w
GET/applications/*/indices/*/datasources/*/syncjobs? ListDataSourceSyncJobs r
GET/applications/*/indices/*/datasources/*? GetDataSource r
GET/applications/*/indices/*/datasources? ListDataSources r
GET/applications/*/indices/*/groups/*? GetGroup r
GET/applications/*/indices/*/groups? ListGroups r
GET/applications/*/indices/*? GetIndex r
GET/applications/*/indices? ListIndices r
GET/applications/*/plugins/*/actions? ListPluginActions r
GET/applications/*/plugins/*? GetPlugin r
GET/applications/*/plugins? ListPlugins r
GET/applications/*/policy? GetPolicy r
GET/applications/*/retrievers/*? GetRetriever r
GET/applications/*/retrievers? ListRetrievers r
GET/applications/*/subscriptions? ListSubscriptions r
GET/applications/*/users/*? GetUser r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/pluginTypeMetadata? ListPluginTypeMetadata r
GET/pluginTypes/*/actions? ListPluginTypeActions r
GET/v1/tags/*? ListTagsForResource r
PATCH/applications/*/chatcontrols? UpdateChatControlsConfiguration w
POST/applications/*/chatresponseconfigurations? CreateChatResponseConfiguration w
POST/applications/*/conversations/*/messages/*/feedback? PutFeedback w
POST/applications/*/conversations? Chat w
POST/applications/*/conversations?sync ChatSync w
POST/applications/*/dataaccessors? CreateDataAccessor w
POST/applications/*/experiences/*/anonymous-url? CreateAnonymousWebExperienceUrl w
POST/applications/*/experiences? CreateWebExperience w
POST/applications/*/indices/*/datasources/*/startsync? StartDataSourceSyncJob w
POST/applications/*/indices/*/datasources/*/stopsync? StopDataSourceSyncJob w
POST/applications/*/indices/*/datasources? CreateDataSource w
POST/applications/*/indices/*/documents/delete? BatchDeleteDocument w
POST/applications/*/indices/*/documents? BatchPutDocument w
POST/applications/*/indices? CreateIndex w
POST/applications/*/plugins? CreatePlugin w
POST/applications/*/policy? AssociatePermission w
POST/applications/*/relevant-content? SearchRelevantContent r
POST/applications/*/retrievers? CreateRetriever w
POST/applications/*/subscriptions? CreateSubscription w
POST/applications/*/users? CreateUser w
POST/applications? CreateApplication w
POST/v1/tags/*? TagResource w
PUT/applications/*/chatresponseconfigurations/*? UpdateChatResponseConfiguration w
PUT/applications/*/dataaccessors/*? UpdateDataAccessor w
PUT/applications/*/experiences/*? UpdateWebExperience w
PUT/applications/*/indices/*/datasources/*? UpdateDataSource w
PUT/applications/*/indices/*/groups? PutGroup w
PUT/applications/*/indices/*? UpdateIndex w
PUT/applications/*/plugins/*? UpdatePlugin w
PUT/applications/*/retrievers/*? UpdateRetriever w
PUT/applications/*/subscriptions/*? UpdateSubscription w
PUT/applications/*/users/*? UpdateUser w
PUT/applications/*? UpdateApplication w
DELETE/assistants/*/aiagentConfiguration? RemoveAssistantAIAgent w
DELETE/assistants/*/aiagents/*/versions/*? DeleteAIAgentVersion w
DELETE/assistants/*/aiagents/*? DeleteAIAgent w
DELETE/assistants/*/aiguardrails/*/versions/*? DeleteAIGuardrailVersion w
DELETE/assistants/*/aiguardrails/*? DeleteAIGuardrail w
DELETE/assistants/*/aiprompts/*/versions/*? DeleteAIPromptVersion w
DELETE/assistants/*/aiprompts/*? DeleteAIPrompt w
DELETE/assistants/*/associations/*? DeleteAssistantAssociation w
DELETE/assistants/*? DeleteAssistant w
DELETE/knowledgeBases/*/contents/*/associations/*? DeleteContentAssociation w
DELETE/knowledgeBases/*/contents/*? DeleteContent w
DELETE/knowledgeBases/*/importJobs/*? DeleteImportJob w
DELETE/knowledgeBases/*/messageTemplates/*/attachments/*? DeleteMessageTemplateAttachment w
DELETE/knowledgeBases/*/messageTemplates/*? DeleteMessageTemplate w
DELETE/knowledgeBases/*/quickResponses/*? DeleteQuickResponse w
DELETE/knowledgeBases/*/templateUri? RemoveKnowledgeBaseTemplateUri w
DELETE/knowledgeBases/*? DeleteKnowledgeBase w
DELETE/tags/*? UntagResource w
GET/assistants/*/aiagents/*/versions? ListAIAgentVersions r
GET/assistants/*/aiagents/*? GetAIAgent r
GET/assistants/*/aiagents? ListAIAgents r
GET/assistants/*/aiguardrails/*/versions? ListAIGuardrailVersions r
GET/assistants/*/aiguardrails/*? GetAIGuardrail r
GET/assistants/*/aiguardrails? ListAIGuardrails r
GET/assistants/*/aiprompts/*/versions? ListAIPromptVersions r
GET/assistants/*/aiprompts/*? GetAIPrompt r
GET/assistants/*/aiprompts? ListAIPrompts r
GET/assistants/*/associations/*? GetAssistantAssociation r
GET/assistants/*/associations? ListAssistantAssociations r
GET/assistants/*/models? ListModels r
GET/assistants/*/sessions/*/messages/next? GetNextMessage r
GET/assistants/*/sessions/*/messages? ListMessages r
GET/assistants/*/sessions/*/recommendations? GetRecommendations r
GET/assistants/*/sessions/*/spans? ListSpans r
GET/assistants/*/sessions/*? GetSession r
GET/assistants/*? GetAssistant r
GET/assistants? ListAssistants r
GET/knowledgeBases/*/contents/*/associations/*? GetContentAssociation r
GET/knowledgeBases/*/contents/*/associations? ListContentAssociations r
GET/knowledgeBases/*/contents/*/summary? GetContentSummary r
GET/knowledgeBases/*/contents/*? GetContent c
GET/knowledgeBases/*/contents? ListContents r
GET/knowledgeBases/*/importJobs/*? GetImportJob c
GET/knowledgeBases/*/importJobs? ListImportJobs r
GET/knowledgeBases/*/messageTemplates/*/versions? ListMessageTemplateVersions r
GET/knowledgeBases/*/messageTemplates/*? GetMessageTemplate c
GET/knowledgeBases/*/messageTemplates? ListMessageTemplates r
GET/knowledgeBases/*/quickResponses/*? GetQuickResponse r
GET/knowledgeBases/*/quickResponses? ListQuickResponses r
GET/knowledgeBases/*? GetKnowledgeBase r
GET/knowledgeBases? ListKnowledgeBases r
GET/tags/*? ListTagsForResource r
PATCH/assistants/*/sessions/*/data? UpdateSessionData w
POST/assistants/*/aiagentConfiguration? UpdateAssistantAIAgent w
POST/assistants/*/aiagents/*/versions? CreateAIAgentVersion w
POST/assistants/*/aiagents/*? UpdateAIAgent w
POST/assistants/*/aiagents? CreateAIAgent w
POST/assistants/*/aiguardrails/*/versions? CreateAIGuardrailVersion w
POST/assistants/*/aiguardrails/*? UpdateAIGuardrail w
POST/assistants/*/aiguardrails? CreateAIGuardrail w
POST/assistants/*/aiprompts/*/versions? CreateAIPromptVersion w
POST/assistants/*/aiprompts/*? UpdateAIPrompt w
POST/assistants/*/aiprompts? CreateAIPrompt w
POST/assistants/*/associations? CreateAssistantAssociation w
POST/assistants/*/query? QueryAssistant r
POST/assistants/*/retrieve? Retrieve w
POST/assistants/*/searchSessions? SearchSessions r
POST/assistants/*/sessions/*/message? SendMessage w
POST/assistants/*/sessions/*/recommendations/notify? NotifyRecommendationsReceived w
POST/assistants/*/sessions/*? UpdateSession w
POST/assistants/*/sessions? CreateSession w
POST/assistants? CreateAssistant w
POST/knowledgeBases/*/contents/*/associations? CreateContentAssociation w
POST/knowledgeBases/*/contents/*? UpdateContent w
POST/knowledgeBases/*/contents? CreateContent w
POST/knowledgeBases/*/importJobs? StartImportJob w
POST/knowledgeBases/*/messageTemplates/*/activate? ActivateMessageTemplate w
POST/knowledgeBases/*/messageTemplates/*/attachments? CreateMessageTemplateAttachment w
POST/knowledgeBases/*/messageTemplates/*/deactivate? DeactivateMessageTemplate w
POST/knowledgeBases/*/messageTemplates/*/metadata? UpdateMessageTemplateMetadata w
POST/knowledgeBases/*/messageTemplates/*/render? RenderMessageTemplate w
POST/knowledgeBases/*/messageTemplates/*/versions? CreateMessageTemplateVersion w
POST/knowledgeBases/*/messageTemplates/*? UpdateMessageTemplate w
POST/knowledgeBases/*/messageTemplates? CreateMessageTemplate w
POST/knowledgeBases/*/quickResponses/*? UpdateQuickResponse w
POST/knowledgeBases/*/quickResponses? CreateQuickResponse w
POST/knowledgeBases/*/search/messageTemplates? SearchMessageTemplates r
POST/knowledgeBases/*/search/quickResponses? SearchQuickResponses r
POST/knowledgeBases/*/search? SearchContent r
POST/knowledgeBases/*/templateUri? UpdateKnowledgeBaseTemplateUri w
POST/knowledgeBases/*/upload? StartContentUpload w
POST/knowledgeBases? CreateKnowledgeBase w
POST/tags/*? TagResource w
PUT/assistants/*/feedback? PutFeedback w
DELETE/account/*? DeleteAccountSubscription w
DELETE/accounts/*/action-connectors/*? DeleteActionConnector w
DELETE/accounts/*/agents/*? DeleteAgent w
DELETE/accounts/*/analyses/*? DeleteAnalysis w
DELETE/accounts/*/apps/*? DeleteApp w
DELETE/accounts/*/brandassignments? DeleteBrandAssignment w
DELETE/accounts/*/brands/*? DeleteBrand w
DELETE/accounts/*/custom-permission? DeleteAccountCustomPermission w
DELETE/accounts/*/custom-permissions/*? DeleteCustomPermissions w
DELETE/accounts/*/customizations? DeleteAccountCustomization w
DELETE/accounts/*/dashboards/*? DeleteDashboard w
DELETE/accounts/*/data-loss-prevention/settings/*? DeleteDlpSetting w
DELETE/accounts/*/data-sets/*/ingestions/*? CancelIngestion w
DELETE/accounts/*/data-sets/*/refresh-properties? DeleteDataSetRefreshProperties w
DELETE/accounts/*/data-sets/*/refresh-schedules/*? DeleteRefreshSchedule w
DELETE/accounts/*/data-sets/*? DeleteDataSet w
DELETE/accounts/*/data-sources/*? DeleteDataSource w
DELETE/accounts/*/default-qbusiness-application? DeleteDefaultQBusinessApplication w
DELETE/accounts/*/flows/*? DeleteFlow w
DELETE/accounts/*/folders/*/members/*/*? DeleteFolderMembership w
DELETE/accounts/*/folders/*? DeleteFolder w
DELETE/accounts/*/identity-propagation-config/*? DeleteIdentityPropagationConfig w
DELETE/accounts/*/namespace/*/iam-policy-assignments/*? DeleteIAMPolicyAssignment w
DELETE/accounts/*/namespaces/*/groups/*/members/*? DeleteGroupMembership w
DELETE/accounts/*/namespaces/*/groups/*? DeleteGroup w
DELETE/accounts/*/namespaces/*/roles/*/custom-permission? DeleteRoleCustomPermission w
DELETE/accounts/*/namespaces/*/roles/*/members/*? DeleteRoleMembership w
DELETE/accounts/*/namespaces/*/user-principals/*? DeleteUserByPrincipalId w
DELETE/accounts/*/namespaces/*/users/*/custom-permission? DeleteUserCustomPermission w
DELETE/accounts/*/namespaces/*/users/*? DeleteUser w
DELETE/accounts/*/namespaces/*? DeleteNamespace w
DELETE/accounts/*/oauth-client-applications/*? DeleteOAuthClientApplication w
DELETE/accounts/*/templates/*/aliases/*? DeleteTemplateAlias w
DELETE/accounts/*/templates/*? DeleteTemplate w
DELETE/accounts/*/themes/*/aliases/*? DeleteThemeAlias w
DELETE/accounts/*/themes/*? DeleteTheme w
DELETE/accounts/*/topics/*/schedules/*? DeleteTopicRefreshSchedule w
DELETE/accounts/*/topics/*? DeleteTopic w
DELETE/accounts/*/topicsV2/*? DeleteTopicV2 w
DELETE/accounts/*/vpc-connections/*? DeleteVPCConnection w
DELETE/governance/approvalworkflows/policies/*? DeleteApprovalPolicy w
DELETE/governance/limits/accounts/*/profiles/*? DeleteLimitsProfile w
DELETE/resources/*/tags? UntagResource w
DELETE/v1/accounts/*/knowledge-bases/*? DeleteKnowledgeBase w
DELETE/v1/accounts/*/spaces/*? DeleteSpace w
GET/account/*? DescribeAccountSubscription r
GET/accounts/*/action-connectors/*/permissions? DescribeActionConnectorPermissions r
GET/accounts/*/action-connectors/*? DescribeActionConnector r
GET/accounts/*/action-connectors? ListActionConnectors r
GET/accounts/*/agents/*/permissions? DescribeAgentPermissions r
GET/accounts/*/agents/*? DescribeAgent r
GET/accounts/*/agents? ListAgents r
GET/accounts/*/analyses/*/definition? DescribeAnalysisDefinition r
GET/accounts/*/analyses/*/permissions? DescribeAnalysisPermissions r
GET/accounts/*/analyses/*? DescribeAnalysis r
GET/accounts/*/analyses? ListAnalyses r
GET/accounts/*/apps/*/permissions? DescribeAppPermissions r
GET/accounts/*/apps/*? DescribeApp r
GET/accounts/*/apps? ListApps r
GET/accounts/*/asset-bundle-export-jobs/*? DescribeAssetBundleExportJob c
GET/accounts/*/asset-bundle-export-jobs? ListAssetBundleExportJobs r
GET/accounts/*/asset-bundle-import-jobs/*? DescribeAssetBundleImportJob c
GET/accounts/*/asset-bundle-import-jobs? ListAssetBundleImportJobs r
GET/accounts/*/automation-groups/*/automations/*/jobs/*? DescribeAutomationJob r
GET/accounts/*/brandassignments? DescribeBrandAssignment r
GET/accounts/*/brands/*/publishedversion? DescribeBrandPublishedVersion r
GET/accounts/*/brands/*? DescribeBrand r
GET/accounts/*/brands? ListBrands r
GET/accounts/*/custom-permission? DescribeAccountCustomPermission r
GET/accounts/*/custom-permissions/*? DescribeCustomPermissions r
GET/accounts/*/custom-permissions? ListCustomPermissions r
GET/accounts/*/customizations? DescribeAccountCustomization r
GET/accounts/*/dashboards-qa-configuration? DescribeDashboardsQAConfiguration r
GET/accounts/*/dashboards/*/definition? DescribeDashboardDefinition r
GET/accounts/*/dashboards/*/embed-url? GetDashboardEmbedUrl c
GET/accounts/*/dashboards/*/permissions? DescribeDashboardPermissions r
GET/accounts/*/dashboards/*/snapshot-jobs/*/result? DescribeDashboardSnapshotJobResult r
GET/accounts/*/dashboards/*/snapshot-jobs/*? DescribeDashboardSnapshotJob r
GET/accounts/*/dashboards/*/versions? ListDashboardVersions r
GET/accounts/*/dashboards/*? DescribeDashboard r
GET/accounts/*/dashboards? ListDashboards r
GET/accounts/*/data-loss-prevention/settings/*? DescribeDlpSetting r
GET/accounts/*/data-loss-prevention/settings? ListDlpSettings r
GET/accounts/*/data-sets/*/ingestions/*? DescribeIngestion r
GET/accounts/*/data-sets/*/ingestions? ListIngestions r
GET/accounts/*/data-sets/*/permissions? DescribeDataSetPermissions r
GET/accounts/*/data-sets/*/refresh-properties? DescribeDataSetRefreshProperties r
GET/accounts/*/data-sets/*/refresh-schedules/*? DescribeRefreshSchedule r
GET/accounts/*/data-sets/*/refresh-schedules? ListRefreshSchedules r
GET/accounts/*/data-sets/*? DescribeDataSet r
GET/accounts/*/data-sets? ListDataSets r
GET/accounts/*/data-sources/*/permissions? DescribeDataSourcePermissions r
GET/accounts/*/data-sources/*? DescribeDataSource r
GET/accounts/*/data-sources? ListDataSources r
GET/accounts/*/default-qbusiness-application? DescribeDefaultQBusinessApplication r
GET/accounts/*/flows/*/metadata? GetFlowMetadata r
GET/accounts/*/flows/*/permissions? GetFlowPermissions r
GET/accounts/*/flows/*? DescribeFlow r
GET/accounts/*/flows? ListFlows r
GET/accounts/*/folders/*/members? ListFolderMembers r
GET/accounts/*/folders/*/permissions? DescribeFolderPermissions r
GET/accounts/*/folders/*/resolved-permissions? DescribeFolderResolvedPermissions r
GET/accounts/*/folders/*? DescribeFolder r
GET/accounts/*/folders? ListFolders r
GET/accounts/*/identity-propagation-config? ListIdentityPropagationConfigs r
GET/accounts/*/ip-restriction? DescribeIpRestriction r
GET/accounts/*/key-registration? DescribeKeyRegistration r
GET/accounts/*/namespaces/*/groups/*/members/*? DescribeGroupMembership r
GET/accounts/*/namespaces/*/groups/*/members? ListGroupMemberships r
GET/accounts/*/namespaces/*/groups/*? DescribeGroup r
GET/accounts/*/namespaces/*/groups? ListGroups r
GET/accounts/*/namespaces/*/iam-policy-assignments/*? DescribeIAMPolicyAssignment r
GET/accounts/*/namespaces/*/roles/*/custom-permission? DescribeRoleCustomPermission r
GET/accounts/*/namespaces/*/roles/*/members? ListRoleMemberships r
GET/accounts/*/namespaces/*/self-upgrade-configuration? DescribeSelfUpgradeConfiguration r
GET/accounts/*/namespaces/*/self-upgrade-requests? ListSelfUpgrades r
GET/accounts/*/namespaces/*/users/*/groups? ListUserGroups r
GET/accounts/*/namespaces/*/users/*/iam-policy-assignments? ListIAMPolicyAssignmentsForUser r
GET/accounts/*/namespaces/*/users/*? DescribeUser r
GET/accounts/*/namespaces/*/users? ListUsers r
GET/accounts/*/namespaces/*/v2/iam-policy-assignments? ListIAMPolicyAssignments r
GET/accounts/*/namespaces/*? DescribeNamespace r
GET/accounts/*/namespaces? ListNamespaces r
GET/accounts/*/oauth-client-applications/*? DescribeOAuthClientApplication r
GET/accounts/*/oauth-client-applications? ListOAuthClientApplications r
GET/accounts/*/q-personalization-configuration? DescribeQPersonalizationConfiguration r
GET/accounts/*/quicksight-q-search-configuration? DescribeQuickSightQSearchConfiguration r
GET/accounts/*/resource/*/folders? ListFoldersForResource r
GET/accounts/*/session-embed-url? GetSessionEmbedUrl c
GET/accounts/*/settings? DescribeAccountSettings r
GET/accounts/*/templates/*/aliases/*? DescribeTemplateAlias r
GET/accounts/*/templates/*/aliases? ListTemplateAliases r
GET/accounts/*/templates/*/definition? DescribeTemplateDefinition r
GET/accounts/*/templates/*/permissions? DescribeTemplatePermissions r
GET/accounts/*/templates/*/versions? ListTemplateVersions r
GET/accounts/*/templates/*? DescribeTemplate r
GET/accounts/*/templates? ListTemplates r
GET/accounts/*/themes/*/aliases/*? DescribeThemeAlias r
GET/accounts/*/themes/*/aliases? ListThemeAliases r
GET/accounts/*/themes/*/permissions? DescribeThemePermissions r
GET/accounts/*/themes/*/versions? ListThemeVersions r
GET/accounts/*/themes/*? DescribeTheme r
GET/accounts/*/themes? ListThemes r
GET/accounts/*/topics/*/permissions? DescribeTopicPermissions w
GET/accounts/*/topics/*/refresh/*? DescribeTopicRefresh r
GET/accounts/*/topics/*/reviewed-answers? ListTopicReviewedAnswers r
GET/accounts/*/topics/*/schedules/*? DescribeTopicRefreshSchedule r
GET/accounts/*/topics/*/schedules? ListTopicRefreshSchedules r
GET/accounts/*/topics/*? DescribeTopic r
GET/accounts/*/topics? ListTopics r
GET/accounts/*/topicsV2/*/permissions? DescribeTopicPermissionsV2 r
GET/accounts/*/topicsV2/*? DescribeTopicV2 r
GET/accounts/*/topicsV2? ListTopicsV2 r
GET/accounts/*/vpc-connections/*? DescribeVPCConnection r
GET/accounts/*/vpc-connections? ListVPCConnections r
GET/governance/approvalworkflows/policies/*? DescribeApprovalPolicy r
GET/governance/approvalworkflows/policies? ListApprovalPolicies r
GET/governance/limits/accounts/*/profiles/*? DescribeLimitsProfile r
GET/governance/limits/accounts/*/profiles? ListLimitsProfiles r
GET/resources/*/tags? ListTagsForResource r
GET/v1/accounts/*/knowledge-bases/*/permissions? DescribeKnowledgeBasePermissions w
GET/v1/accounts/*/knowledge-bases/*? DescribeKnowledgeBase r
GET/v1/accounts/*/knowledge-bases? ListKnowledgeBases r
GET/v1/accounts/*/spaces/*/permissions? DescribeSpacePermissions w
GET/v1/accounts/*/spaces/*/resources? ListSpaceResources r
GET/v1/accounts/*/spaces/*? DescribeSpace r
GET/v1/accounts/*/spaces? ListSpaces r
PATCH/governance/approvalworkflows/policies/*? UpdateApprovalPolicy w
POST/account/*? CreateAccountSubscription w
POST/accounts/*/action-connectors/*/permissions? UpdateActionConnectorPermissions w
POST/accounts/*/action-connectors? CreateActionConnector w
POST/accounts/*/agents? CreateAgent w
POST/accounts/*/analyses/*? CreateAnalysis w
POST/accounts/*/asset-bundle-export-jobs/export? StartAssetBundleExportJob w
POST/accounts/*/asset-bundle-import-jobs/import? StartAssetBundleImportJob w
POST/accounts/*/automation-groups/*/automations/*/jobs? StartAutomationJob w
POST/accounts/*/brands/*? CreateBrand w
POST/accounts/*/custom-permissions? CreateCustomPermissions w
POST/accounts/*/customizations? CreateAccountCustomization w
POST/accounts/*/dashboards/*/schedules/*? StartDashboardSnapshotJobSchedule w
POST/accounts/*/dashboards/*/snapshot-jobs? StartDashboardSnapshotJob w
POST/accounts/*/dashboards/*? CreateDashboard w
POST/accounts/*/data-loss-prevention/settings/*? CreateDlpSetting w
POST/accounts/*/data-sets/*/permissions? UpdateDataSetPermissions w
POST/accounts/*/data-sets/*/refresh-schedules? CreateRefreshSchedule w
POST/accounts/*/data-sets? CreateDataSet w
POST/accounts/*/data-sources/*/permissions? UpdateDataSourcePermissions w
POST/accounts/*/data-sources? CreateDataSource w
POST/accounts/*/embed-url/anonymous-user? GenerateEmbedUrlForAnonymousUser w
POST/accounts/*/embed-url/registered-user-with-identity? GenerateEmbedUrlForRegisteredUserWithIdentity w
POST/accounts/*/embed-url/registered-user? GenerateEmbedUrlForRegisteredUser w
POST/accounts/*/flows/searchFlows? SearchFlows r
POST/accounts/*/flows? CreateFlow w
POST/accounts/*/folders/*? CreateFolder w
POST/accounts/*/identity-context? GetIdentityContext r
POST/accounts/*/identity-propagation-config/*? UpdateIdentityPropagationConfig w
POST/accounts/*/ip-restriction? UpdateIpRestriction w
POST/accounts/*/key-registration? UpdateKeyRegistration w
POST/accounts/*/namespaces/*/groups-search? SearchGroups r
POST/accounts/*/namespaces/*/groups? CreateGroup w
POST/accounts/*/namespaces/*/iam-policy-assignments? CreateIAMPolicyAssignment w
POST/accounts/*/namespaces/*/roles/*/members/*? CreateRoleMembership w
POST/accounts/*/namespaces/*/update-self-upgrade-request? UpdateSelfUpgrade w
POST/accounts/*/namespaces/*/users? RegisterUser w
POST/accounts/*/oauth-client-applications? CreateOAuthClientApplication w
POST/accounts/*/qa/predict? PredictQAResults w
POST/accounts/*/quick-index/user-capacity? ListUsersIndexCapacity r
POST/accounts/*/restore/analyses/*? RestoreAnalysis w
POST/accounts/*/search/action-connectors? SearchActionConnectors r
POST/accounts/*/search/agents? SearchAgents r
POST/accounts/*/search/analyses? SearchAnalyses r
POST/accounts/*/search/apps? SearchApps r
POST/accounts/*/search/dashboards? SearchDashboards r
POST/accounts/*/search/data-sets? SearchDataSets r
POST/accounts/*/search/data-sources? SearchDataSources r
POST/accounts/*/search/folders? SearchFolders r
POST/accounts/*/search/topics? SearchTopics r
POST/accounts/*/search/topicsV2? SearchTopicsV2 r
POST/accounts/*/spice-capacity-configuration? UpdateSPICECapacityConfiguration w
POST/accounts/*/templates/*/aliases/*? CreateTemplateAlias w
POST/accounts/*/templates/*? CreateTemplate w
POST/accounts/*/themes/*/aliases/*? CreateThemeAlias w
POST/accounts/*/themes/*? CreateTheme w
POST/accounts/*/topics/*/batch-create-reviewed-answers? BatchCreateTopicReviewedAnswer w
POST/accounts/*/topics/*/batch-delete-reviewed-answers? BatchDeleteTopicReviewedAnswer w
POST/accounts/*/topics/*/schedules? CreateTopicRefreshSchedule w
POST/accounts/*/topics? CreateTopic w
POST/accounts/*/topicsV2? CreateTopicV2 w
POST/accounts/*/vpc-connections? CreateVPCConnection w
POST/accounts/*? CreateNamespace w
POST/governance/approvalworkflows/policies? CreateApprovalPolicy w
POST/governance/limits/accounts/*/profiles? CreateLimitsProfile w
POST/governance/limits/accounts/*/user-limits? BatchDescribeUserLimits r
POST/resources/*/tags? TagResource w
POST/v1/accounts/*/knowledge-bases/*/permissions? UpdateKnowledgeBasePermissions w
POST/v1/accounts/*/knowledge-bases/*? UpdateKnowledgeBase w
POST/v1/accounts/*/knowledge-bases/batch-delete? BatchDeleteKnowledgeBase w
POST/v1/accounts/*/knowledge-bases? CreateKnowledgeBase w
POST/v1/accounts/*/search/knowledge-bases? SearchKnowledgeBases r
POST/v1/accounts/*/search/spaces? SearchSpaces r
POST/v1/accounts/*/spaces? CreateSpace w
PUT/accounts/*/action-connectors/*? UpdateActionConnector w
PUT/accounts/*/agents/*/permissions? UpdateAgentPermissions w
PUT/accounts/*/agents/*? UpdateAgent w
PUT/accounts/*/analyses/*/permissions? UpdateAnalysisPermissions w
PUT/accounts/*/analyses/*? UpdateAnalysis w
PUT/accounts/*/application-with-token-exchange-grant? UpdateApplicationWithTokenExchangeGrant w
PUT/accounts/*/apps/*/permissions? UpdateAppPermissions w
PUT/accounts/*/brandassignments? UpdateBrandAssignment w
PUT/accounts/*/brands/*/publishedversion? UpdateBrandPublishedVersion w
PUT/accounts/*/brands/*? UpdateBrand w
PUT/accounts/*/custom-permission? UpdateAccountCustomPermission w
PUT/accounts/*/custom-permissions/*? UpdateCustomPermissions w
PUT/accounts/*/customizations? UpdateAccountCustomization w
PUT/accounts/*/dashboards-qa-configuration? UpdateDashboardsQAConfiguration w
PUT/accounts/*/dashboards/*/linked-entities? UpdateDashboardLinks w
PUT/accounts/*/dashboards/*/permissions? UpdateDashboardPermissions w
PUT/accounts/*/dashboards/*/versions/*? UpdateDashboardPublishedVersion w
PUT/accounts/*/dashboards/*? UpdateDashboard w
PUT/accounts/*/data-loss-prevention/settings/*? UpdateDlpSetting w
PUT/accounts/*/data-sets/*/ingestions/*? CreateIngestion w
PUT/accounts/*/data-sets/*/refresh-properties? PutDataSetRefreshProperties w
PUT/accounts/*/data-sets/*/refresh-schedules? UpdateRefreshSchedule w
PUT/accounts/*/data-sets/*? UpdateDataSet w
PUT/accounts/*/data-sources/*? UpdateDataSource w
PUT/accounts/*/default-qbusiness-application? UpdateDefaultQBusinessApplication w
PUT/accounts/*/flows/*/permissions? UpdateFlowPermissions w
PUT/accounts/*/flows/*? UpdateFlow w
PUT/accounts/*/folders/*/members/*/*? CreateFolderMembership w
PUT/accounts/*/folders/*/permissions? UpdateFolderPermissions w
PUT/accounts/*/folders/*? UpdateFolder w
PUT/accounts/*/namespaces/*/groups/*/members/*? CreateGroupMembership w
PUT/accounts/*/namespaces/*/groups/*? UpdateGroup w
PUT/accounts/*/namespaces/*/iam-policy-assignments/*? UpdateIAMPolicyAssignment w
PUT/accounts/*/namespaces/*/roles/*/custom-permission? UpdateRoleCustomPermission w
PUT/accounts/*/namespaces/*/self-upgrade-configuration? UpdateSelfUpgradeConfiguration w
PUT/accounts/*/namespaces/*/users/*/custom-permission? UpdateUserCustomPermission w
PUT/accounts/*/namespaces/*/users/*? UpdateUser w
PUT/accounts/*/oauth-client-applications/*? UpdateOAuthClientApplication w
PUT/accounts/*/public-sharing-settings? UpdatePublicSharingSettings w
PUT/accounts/*/q-personalization-configuration? UpdateQPersonalizationConfiguration w
PUT/accounts/*/quicksight-q-search-configuration? UpdateQuickSightQSearchConfiguration w
PUT/accounts/*/settings? UpdateAccountSettings w
PUT/accounts/*/templates/*/aliases/*? UpdateTemplateAlias w
PUT/accounts/*/templates/*/permissions? UpdateTemplatePermissions w
PUT/accounts/*/templates/*? UpdateTemplate w
PUT/accounts/*/themes/*/aliases/*? UpdateThemeAlias w
PUT/accounts/*/themes/*/permissions? UpdateThemePermissions w
PUT/accounts/*/themes/*? UpdateTheme w
PUT/accounts/*/topics/*/permissions? UpdateTopicPermissions w
PUT/accounts/*/topics/*/schedules/*? UpdateTopicRefreshSchedule w
PUT/accounts/*/topics/*? UpdateTopic w
PUT/accounts/*/topicsV2/*/permissions? UpdateTopicPermissionsV2 w
PUT/accounts/*/topicsV2/*? UpdateTopicV2 w
PUT/accounts/*/vpc-connections/*? UpdateVPCConnection w
PUT/governance/limits/accounts/*/profiles/*? UpdateLimitsProfile w
PUT/v1/accounts/*/spaces/*/permissions? UpdateSpacePermissions w
PUT/v1/accounts/*/spaces/*/resources? UpdateSpaceResources w
PUT/v1/accounts/*/spaces/*? UpdateSpace w
DELETE/deletepermission? DeletePermission w
DELETE/deletepermissionversion? DeletePermissionVersion w
DELETE/deleteresourceshare? DeleteResourceShare w
POST/acceptresourceshareinvitation? AcceptResourceShareInvitation w
POST/associateresourceshare? AssociateResourceShare w
POST/associateresourcesharepermission? AssociateResourceSharePermission w
POST/createpermission? CreatePermission w
POST/createpermissionversion? CreatePermissionVersion w
POST/createresourceshare? CreateResourceShare w
POST/disassociateresourceshare? DisassociateResourceShare w
POST/disassociateresourcesharepermission? DisassociateResourceSharePermission w
POST/enablesharingwithawsorganization? EnableSharingWithAwsOrganization w
POST/getpermission? GetPermission r
POST/getresourcepolicies? GetResourcePolicies r
POST/getresourceshareassociations? GetResourceShareAssociations r
POST/getresourceshareinvitations? GetResourceShareInvitations r
POST/getresourceshares? GetResourceShares r
POST/listpendinginvitationresources? ListPendingInvitationResources r
POST/listpermissionassociations? ListPermissionAssociations r
POST/listpermissions? ListPermissions r
POST/listpermissionversions? ListPermissionVersions r
POST/listprincipals? ListPrincipals r
POST/listreplacepermissionassociationswork? ListReplacePermissionAssociationsWork r
POST/listresources? ListResources r
POST/listresourcesharepermissions? ListResourceSharePermissions r
POST/listresourcetypes? ListResourceTypes r
POST/listsourceassociations? ListSourceAssociations r
POST/promotepermissioncreatedfrompolicy? PromotePermissionCreatedFromPolicy w
POST/promoteresourcesharecreatedfrompolicy? PromoteResourceShareCreatedFromPolicy w
POST/rejectresourceshareinvitation? RejectResourceShareInvitation w
POST/replacepermissionassociations? ReplacePermissionAssociations w
POST/setdefaultpermissionversion? SetDefaultPermissionVersion w
POST/tagresource? TagResource w
POST/untagresource? UntagResource w
POST/updateresourceshare? UpdateResourceShare w
DELETE/rules/*? DeleteRule w
DELETE/tags/*? UntagResource w
GET/rules/*? GetRule r
GET/tags/*? ListTagsForResource r
PATCH/rules/*/lock? LockRule w
PATCH/rules/*/unlock? UnlockRule w
PATCH/rules/*? UpdateRule w
POST/list-rules? ListRules r
POST/rules? CreateRule w
POST/tags/*? TagResource w
AddRoleToDBCluster w
AddRoleToDBInstance w
AddSourceIdentifierToSubscription w
AddTagsToResource w
ApplyPendingMaintenanceAction w
AuthorizeDBSecurityGroupIngress w
BacktrackDBCluster w
CancelExportTask w
CopyDBClusterParameterGroup w
CopyDBClusterSnapshot w
CopyDBParameterGroup w
CopyDBSnapshot w
CopyOptionGroup w
CreateBlueGreenDeployment w
CreateCustomDBEngineVersion w
CreateDBCluster w
CreateDBClusterEndpoint w
CreateDBClusterParameterGroup w
CreateDBClusterSnapshot w
CreateDBInstance w
CreateDBInstanceReadReplica w
CreateDBParameterGroup w
CreateDBProxy w
CreateDBProxyEndpoint w
CreateDBSecurityGroup w
CreateDBShardGroup w
CreateDBSnapshot w
CreateDBSubnetGroup w
CreateEventSubscription w
CreateGlobalCluster w
CreateIntegration w
CreateOptionGroup w
CreateTenantDatabase w
DeleteBlueGreenDeployment w
DeleteCustomDBEngineVersion w
DeleteDBCluster w
DeleteDBClusterAutomatedBackup w
DeleteDBClusterEndpoint w
DeleteDBClusterParameterGroup w
DeleteDBClusterSnapshot w
DeleteDBInstance w
DeleteDBInstanceAutomatedBackup w
DeleteDBParameterGroup w
DeleteDBProxy w
DeleteDBProxyEndpoint w
DeleteDBSecurityGroup w
DeleteDBShardGroup w
DeleteDBSnapshot w
DeleteDBSubnetGroup w
DeleteEventSubscription w
DeleteGlobalCluster w
DeleteIntegration w
DeleteOptionGroup w
DeleteTenantDatabase w
DeregisterDBProxyTargets w
DescribeAccountAttributes r
DescribeBlueGreenDeployments r
DescribeCertificates r
DescribeDBClusterAutomatedBackups r
DescribeDBClusterBacktracks r
DescribeDBClusterEndpoints r
DescribeDBClusterParameterGroups r
DescribeDBClusterParameters r
DescribeDBClusterSnapshotAttributes r
DescribeDBClusterSnapshots r
DescribeDBClusters r
DescribeDBEngineVersions r
DescribeDBInstanceAutomatedBackups r
DescribeDBInstances r
DescribeDBLogFiles r
DescribeDBMajorEngineVersions r
DescribeDBParameterGroups r
DescribeDBParameters r
DescribeDBProxies r
DescribeDBProxyEndpoints r
DescribeDBProxyTargetGroups r
DescribeDBProxyTargets r
DescribeDBRecommendations r
DescribeDBSecurityGroups r
DescribeDBShardGroups r
DescribeDBSnapshotAttributes r
DescribeDBSnapshotTenantDatabases r
DescribeDBSnapshots r
DescribeDBSubnetGroups r
DescribeEngineDefaultClusterParameters r
DescribeEngineDefaultParameters r
DescribeEventCategories r
DescribeEventSubscriptions r
DescribeEvents r
DescribeExportTasks r
DescribeGlobalClusters r
DescribeIntegrations r
DescribeOptionGroupOptions r
DescribeOptionGroups r
DescribeOrderableDBInstanceOptions r
DescribePendingMaintenanceActions r
DescribeReservedDBInstances r
DescribeReservedDBInstancesOfferings r
DescribeServerlessV2PlatformVersions r
DescribeSourceRegions r
DescribeTenantDatabases r
DescribeValidDBInstanceModifications r
DisableHttpEndpoint w
DownloadDBLogFilePortion r
EnableHttpEndpoint w
FailoverDBCluster w
FailoverGlobalCluster w
ListTagsForResource r
ModifyActivityStream w
ModifyCertificates w
ModifyCurrentDBClusterCapacity w
ModifyCustomDBEngineVersion w
ModifyDBCluster w
ModifyDBClusterEndpoint w
ModifyDBClusterParameterGroup w
ModifyDBClusterSnapshotAttribute w
ModifyDBInstance w
ModifyDBParameterGroup w
ModifyDBProxy w
ModifyDBProxyEndpoint w
ModifyDBProxyTargetGroup w
ModifyDBRecommendation w
ModifyDBShardGroup w
ModifyDBSnapshot w
ModifyDBSnapshotAttribute w
ModifyDBSubnetGroup w
ModifyEventSubscription w
ModifyGlobalCluster w
ModifyIntegration w
ModifyOptionGroup w
ModifyTenantDatabase w
PromoteReadReplica w
PromoteReadReplicaDBCluster w
PurchaseReservedDBInstancesOffering w
RebootDBCluster w
RebootDBInstance w
RebootDBShardGroup w
RegisterDBProxyTargets w
RemoveFromGlobalCluster w
RemoveRoleFromDBCluster w
RemoveRoleFromDBInstance w
RemoveSourceIdentifierFromSubscription w
RemoveTagsFromResource w
ResetDBClusterParameterGroup w
ResetDBParameterGroup w
RestoreDBClusterFromS3 w
RestoreDBClusterFromSnapshot w
RestoreDBClusterToPointInTime w
RestoreDBInstanceFromDBSnapshot w
RestoreDBInstanceFromS3 w
RestoreDBInstanceToPointInTime w
RevokeDBSecurityGroupIngress w
StartActivityStream w
StartDBCluster w
StartDBInstance w
StartDBInstanceAutomatedBackupsReplication w
StartExportTask w
StopActivityStream w
StopDBCluster w
StopDBInstance w
StopDBInstanceAutomatedBackupsReplication w
SwitchoverBlueGreenDeployment w
SwitchoverGlobalCluster w
SwitchoverReadReplica w
POST/BatchExecute? BatchExecuteStatement w
POST/BeginTransaction? BeginTransaction w
POST/CommitTransaction? CommitTransaction w
POST/Execute? ExecuteStatement w
POST/ExecuteSql? ExecuteSql w
POST/RollbackTransaction? RollbackTransaction w
AcceptReservedNodeExchange w
AddPartner w
AssociateDataShareConsumer w
AuthorizeClusterSecurityGroupIngress w
AuthorizeDataShare w
AuthorizeEndpointAccess w
AuthorizeSnapshotAccess w
BatchDeleteClusterSnapshots w
BatchModifyClusterSnapshots w
CancelResize w
CopyClusterSnapshot w
CreateAuthenticationProfile w
CreateCluster w
CreateClusterParameterGroup w
CreateClusterSecurityGroup w
CreateClusterSnapshot w
CreateClusterSubnetGroup w
CreateCustomDomainAssociation w
CreateEndpointAccess w
CreateEventSubscription w
CreateHsmClientCertificate w
CreateHsmConfiguration w
CreateIntegration w
CreateQev2IdcApplication w
CreateRedshiftIdcApplication w
CreateScheduledAction w
CreateSnapshotCopyGrant w
CreateSnapshotSchedule w
CreateTags w
CreateUsageLimit w
DeauthorizeDataShare w
DeleteAuthenticationProfile w
DeleteCluster w
DeleteClusterParameterGroup w
DeleteClusterSecurityGroup w
DeleteClusterSnapshot w
DeleteClusterSubnetGroup w
DeleteCustomDomainAssociation w
DeleteEndpointAccess w
DeleteEventSubscription w
DeleteHsmClientCertificate w
DeleteHsmConfiguration w
DeleteIntegration w
DeletePartner w
DeleteQev2IdcApplication w
DeleteRedshiftIdcApplication w
DeleteResourcePolicy w
DeleteScheduledAction w
DeleteSnapshotCopyGrant w
DeleteSnapshotSchedule w
DeleteTags w
DeleteUsageLimit w
DeregisterNamespace w
DescribeAccountAttributes r
DescribeAuthenticationProfiles r
DescribeClusterDbRevisions r
DescribeClusterParameterGroups r
DescribeClusterParameters r
DescribeClusterSecurityGroups r
DescribeClusterSnapshots r
DescribeClusterSubnetGroups r
DescribeClusterTracks r
DescribeClusterVersions r
DescribeClusters r
DescribeCustomDomainAssociations r
DescribeDataShares r
DescribeDataSharesForConsumer r
DescribeDataSharesForProducer r
DescribeDefaultClusterParameters r
DescribeEndpointAccess r
DescribeEndpointAuthorization r
DescribeEventCategories r
DescribeEventSubscriptions r
DescribeEvents r
DescribeHsmClientCertificates r
DescribeHsmConfigurations r
DescribeInboundIntegrations r
DescribeIntegrations r
DescribeLoggingStatus r
DescribeNodeConfigurationOptions r
DescribeOrderableClusterOptions r
DescribePartners r
DescribeQev2IdcApplications r
DescribeRedshiftIdcApplications r
DescribeReservedNodeExchangeStatus r
DescribeReservedNodeOfferings r
DescribeReservedNodes r
DescribeResize r
DescribeScheduledActions r
DescribeSnapshotCopyGrants r
DescribeSnapshotSchedules r
DescribeStorage r
DescribeTableRestoreStatus r
DescribeTags r
DescribeUsageLimits r
DisableLogging w
DisableSnapshotCopy w
DisassociateDataShareConsumer w
EnableLogging w
EnableSnapshotCopy w
FailoverPrimaryCompute w
GetClusterCredentials c
GetClusterCredentialsWithIAM c
GetIdentityCenterAuthToken c
GetReservedNodeExchangeConfigurationOptions r
GetReservedNodeExchangeOfferings r
GetResourcePolicy r
ListRecommendations r
ModifyAquaConfiguration w
ModifyAuthenticationProfile w
ModifyCluster w
ModifyClusterDbRevision w
ModifyClusterIamRoles w
ModifyClusterMaintenance w
ModifyClusterParameterGroup w
ModifyClusterSnapshot w
ModifyClusterSnapshotSchedule w
ModifyClusterSubnetGroup w
ModifyCustomDomainAssociation w
ModifyEndpointAccess w
ModifyEventSubscription w
ModifyIntegration w
ModifyLakehouseConfiguration w
ModifyQev2IdcApplication w
ModifyRedshiftIdcApplication w
ModifyScheduledAction w
ModifySnapshotCopyRetentionPeriod w
ModifySnapshotSchedule w
ModifyUsageLimit w
PauseCluster w
PurchaseReservedNodeOffering w
PutResourcePolicy w
RebootCluster w
RegisterNamespace w
RejectDataShare w
ResetClusterParameterGroup w
ResizeCluster w
RestoreFromClusterSnapshot w
RestoreTableFromClusterSnapshot w
ResumeCluster w
RevokeClusterSecurityGroupIngress w
RevokeEndpointAccess w
RevokeSnapshotAccess w
RotateEncryptionKey w
UpdatePartnerStatus w
BatchExecuteStatement w
CancelStatement w
DescribeStatement r
DescribeTable r
ExecuteStatement w
GetStatementResult r
GetStatementResultV2 r
ListDatabases r
ListSchemas r
ListSessions r
ListStatements r
ListTables r
ConvertRecoveryPointToSnapshot w
CreateCustomDomainAssociation w
CreateEndpointAccess w
CreateNamespace w
CreateReservation w
CreateScheduledAction w
CreateSnapshot w
CreateSnapshotCopyConfiguration w
CreateUsageLimit w
CreateWorkgroup w
DeleteCustomDomainAssociation w
DeleteEndpointAccess w
DeleteNamespace w
DeleteResourcePolicy w
DeleteScheduledAction w
DeleteSnapshot w
DeleteSnapshotCopyConfiguration w
DeleteUsageLimit w
DeleteWorkgroup w
GetCredentials c
GetCustomDomainAssociation r
GetEndpointAccess r
GetIdentityCenterAuthToken c
GetNamespace r
GetRecoveryPoint r
GetReservation r
GetReservationOffering r
GetResourcePolicy r
GetScheduledAction r
GetSnapshot r
GetTableRestoreStatus r
GetTrack r
GetUsageLimit r
GetWorkgroup r
ListCustomDomainAssociations r
ListEndpointAccess r
ListManagedWorkgroups r
ListNamespaces r
ListRecoveryPoints r
ListReservationOfferings r
ListReservations r
ListScheduledActions r
ListSnapshotCopyConfigurations r
ListSnapshots r
ListTableRestoreStatus r
ListTagsForResource r
ListTracks r
ListUsageLimits r
ListWorkgroups r
PutResourcePolicy w
RestoreFromRecoveryPoint w
RestoreFromSnapshot w
RestoreTableFromRecoveryPoint w
RestoreTableFromSnapshot w
TagResource w
UntagResource w
UpdateCustomDomainAssociation w
UpdateEndpointAccess w
UpdateLakehouseConfiguration w
UpdateNamespace w
UpdateScheduledAction w
UpdateSnapshot w
UpdateSnapshotCopyConfiguration w
UpdateUsageLimit w
UpdateWorkgroup w
AssociateFaces w
CompareFaces w
CopyProjectVersion w
CreateCollection w
CreateDataset w
CreateFaceLivenessSession w
CreateProject w
CreateProjectVersion w
CreateStreamProcessor w
CreateUser w
DeleteCollection w
DeleteDataset w
DeleteFaces w
DeleteProject w
DeleteProjectPolicy w
DeleteProjectVersion w
DeleteStreamProcessor w
DeleteUser w
DescribeCollection r
DescribeDataset r
DescribeProjectVersions r
DescribeProjects r
DescribeStreamProcessor r
DetectCustomLabels w
DetectFaces w
DetectLabels w
DetectModerationLabels w
DetectProtectiveEquipment w
DetectText w
DisassociateFaces w
DistributeDatasetEntries w
GetCelebrityInfo r
GetCelebrityRecognition r
GetContentModeration r
GetFaceDetection r
GetFaceLivenessSessionResults r
GetFaceSearch r
GetLabelDetection r
GetMediaAnalysisJob r
GetPersonTracking r
GetSegmentDetection r
GetTextDetection r
IndexFaces w
ListCollections r
ListDatasetEntries r
ListDatasetLabels r
ListFaces r
ListMediaAnalysisJobs r
ListProjectPolicies r
ListStreamProcessors r
ListTagsForResource r
ListUsers r
PutProjectPolicy w
RecognizeCelebrities w
SearchFaces r
SearchFacesByImage r
SearchUsers r
SearchUsersByImage r
StartCelebrityRecognition w
StartContentModeration w
StartFaceDetection w
StartFaceSearch w
StartLabelDetection w
StartMediaAnalysisJob w
StartPersonTracking w
StartProjectVersion w
StartSegmentDetection w
StartStreamProcessor w
StartTextDetection w
StopProjectVersion w
StopStreamProcessor w
TagResource w
UntagResource w
UpdateDatasetEntries w
UpdateStreamProcessor w
DELETE/spaces/*/admins/*? DeregisterAdmin w
DELETE/spaces/*? DeleteSpace w
DELETE/tags/*? UntagResource w
GET/spaces/*/channels/*? GetChannel r
GET/spaces/*/channels? ListChannels r
GET/spaces/*? GetSpace r
GET/spaces? ListSpaces r
GET/tags/*? ListTagsForResource r
PATCH/spaces/*/channels/*/roles? BatchRemoveChannelRoleFromAccessors w
PATCH/spaces/*/roles? BatchRemoveRole w
POST/spaces/*/admins/*? RegisterAdmin w
POST/spaces/*/channels/*/roles? BatchAddChannelRoleToAccessors w
POST/spaces/*/channels? CreateChannel w
POST/spaces/*/invite? SendInvites w
POST/spaces/*/roles? BatchAddRole w
POST/spaces? CreateSpace w
POST/tags/*? TagResource w
PUT/spaces/*/channels/*? UpdateChannel w
PUT/spaces/*? UpdateSpace w
DELETE/tags/*? UntagResource w
GET/list-app-assessments? ListAppAssessments r
GET/list-apps? ListApps r
GET/list-recommendation-templates? ListRecommendationTemplates r
GET/list-resiliency-policies? ListResiliencyPolicies r
GET/list-resource-grouping-recommendations? ListResourceGroupingRecommendations r
GET/list-suggested-resiliency-policies? ListSuggestedResiliencyPolicies r
GET/tags/*? ListTagsForResource r
POST/accept-resource-grouping-recommendations? AcceptResourceGroupingRecommendations w
POST/add-draft-app-version-resource-mappings? AddDraftAppVersionResourceMappings w
POST/batch-update-recommendation-status? BatchUpdateRecommendationStatus w
POST/create-app-version-app-component? CreateAppVersionAppComponent w
POST/create-app-version-resource? CreateAppVersionResource w
POST/create-app? CreateApp w
POST/create-recommendation-template? CreateRecommendationTemplate w
POST/create-resiliency-policy? CreateResiliencyPolicy w
POST/delete-app-assessment? DeleteAppAssessment w
POST/delete-app-input-source? DeleteAppInputSource w
POST/delete-app-version-app-component? DeleteAppVersionAppComponent w
POST/delete-app-version-resource? DeleteAppVersionResource w
POST/delete-app? DeleteApp w
POST/delete-recommendation-template? DeleteRecommendationTemplate w
POST/delete-resiliency-policy? DeleteResiliencyPolicy w
POST/describe-app-assessment? DescribeAppAssessment r
POST/describe-app-version-app-component? DescribeAppVersionAppComponent r
POST/describe-app-version-resource? DescribeAppVersionResource r
POST/describe-app-version-resources-resolution-status? DescribeAppVersionResourcesResolutionStatus r
POST/describe-app-version-template? DescribeAppVersionTemplate r
POST/describe-app-version? DescribeAppVersion r
POST/describe-app? DescribeApp r
POST/describe-draft-app-version-resources-import-status? DescribeDraftAppVersionResourcesImportStatus r
POST/describe-metrics-export? DescribeMetricsExport r
POST/describe-resiliency-policy? DescribeResiliencyPolicy r
POST/describe-resource-grouping-recommendation-task? DescribeResourceGroupingRecommendationTask r
POST/import-resources-to-draft-app-version? ImportResourcesToDraftAppVersion w
POST/list-alarm-recommendations? ListAlarmRecommendations r
POST/list-app-assessment-compliance-drifts? ListAppAssessmentComplianceDrifts r
POST/list-app-assessment-resource-drifts? ListAppAssessmentResourceDrifts r
POST/list-app-component-compliances? ListAppComponentCompliances r
POST/list-app-component-recommendations? ListAppComponentRecommendations r
POST/list-app-input-sources? ListAppInputSources r
POST/list-app-version-app-components? ListAppVersionAppComponents r
POST/list-app-version-resource-mappings? ListAppVersionResourceMappings r
POST/list-app-version-resources? ListAppVersionResources r
POST/list-app-versions? ListAppVersions r
POST/list-metrics? ListMetrics r
POST/list-sop-recommendations? ListSopRecommendations r
POST/list-test-recommendations? ListTestRecommendations r
POST/list-unsupported-app-version-resources? ListUnsupportedAppVersionResources r
POST/publish-app-version? PublishAppVersion w
POST/put-draft-app-version-template? PutDraftAppVersionTemplate w
POST/reject-resource-grouping-recommendations? RejectResourceGroupingRecommendations w
POST/remove-draft-app-version-resource-mappings? RemoveDraftAppVersionResourceMappings w
POST/resolve-app-version-resources? ResolveAppVersionResources w
POST/start-app-assessment? StartAppAssessment w
POST/start-metrics-export? StartMetricsExport w
POST/start-resource-grouping-recommendation-task? StartResourceGroupingRecommendationTask w
POST/tags/*? TagResource w
POST/update-app-version-app-component? UpdateAppVersionAppComponent w
POST/update-app-version-resource? UpdateAppVersionResource w
POST/update-app-version? UpdateAppVersion w
POST/update-app? UpdateApp w
POST/update-resiliency-policy? UpdateResiliencyPolicy w
DELETE/v2/tags/*? UntagResource w
GET/v2/get-dependency-insights? GetDependencyInsights r
GET/v2/get-failure-mode-finding? GetFailureModeFinding r
GET/v2/get-policy? GetPolicy r
GET/v2/get-service? GetService r
GET/v2/get-system? GetSystem r
GET/v2/get-test-run? GetTestRun r
GET/v2/get-test-template? GetTestTemplate r
GET/v2/get-test? GetTest r
GET/v2/get-user-journey? GetUserJourney r
GET/v2/list-assertions? ListAssertions r
GET/v2/list-dependencies? ListDependencies r
GET/v2/list-failure-mode-assessments? ListFailureModeAssessments r
GET/v2/list-failure-mode-findings? ListFailureModeFindings r
GET/v2/list-functions? ListServiceFunctions r
GET/v2/list-input-sources? ListInputSources r
GET/v2/list-policies? ListPolicies r
GET/v2/list-policy-events? ListPolicyEvents r
GET/v2/list-reports? ListReports r
GET/v2/list-resources? ListResources r
GET/v2/list-service-events? ListServiceEvents r
GET/v2/list-service-topology-edges? ListServiceTopologyEdges r
GET/v2/list-services? ListServices r
GET/v2/list-system-events? ListSystemEvents r
GET/v2/list-systems? ListSystems r
GET/v2/list-test-runs? ListTestRuns r
GET/v2/list-test-templates? ListTestTemplates r
GET/v2/list-tests? ListTests r
GET/v2/list-user-journeys? ListUserJourneys r
GET/v2/tags/*? ListTagsForResource r
GET/v2/test-runs/*/dependencies? ListTestRunDependencies r
GET/v2/test-runs/*/events? ListTestRunEvents r
GET/v2/test-runs/*/resolved-target-resources? ListResolvedTestRunTargetResources r
GET/v2/test-runs/*/source-events? ListTestRunSourceEvents r
GET/v2/test-runs/*/sources? ListTestRunSources r
GET/v2/tests/*/sources? ListTestSources r
POST/v2/create-assertion? CreateAssertion w
POST/v2/create-input-source? CreateInputSource w
POST/v2/create-policy? CreatePolicy w
POST/v2/create-report? CreateReport w
POST/v2/create-service-function-resources? CreateServiceFunctionResources w
POST/v2/create-service-function? CreateServiceFunction w
POST/v2/create-service? CreateService w
POST/v2/create-system? CreateSystem w
POST/v2/create-test? CreateTest w
POST/v2/create-user-journey? CreateUserJourney w
POST/v2/delete-assertion? DeleteAssertion w
POST/v2/delete-function? DeleteServiceFunction w
POST/v2/delete-input-source? DeleteInputSource w
POST/v2/delete-policy? DeletePolicy w
POST/v2/delete-service-function-resources? DeleteServiceFunctionResources w
POST/v2/delete-service? DeleteService w
POST/v2/delete-system? DeleteSystem w
POST/v2/delete-test-sources? DeleteTestSources w
POST/v2/delete-test? DeleteTest w
POST/v2/delete-user-journey? DeleteUserJourney w
POST/v2/import-app? ImportApp w
POST/v2/import-policy? ImportPolicy w
POST/v2/put-test-sources? PutTestSources w
POST/v2/start-dependency-insights? StartDependencyInsights w
POST/v2/start-failure-mode-assessment? StartFailureModeAssessment w
POST/v2/start-test-run? StartTestRun w
POST/v2/stop-test-run? StopTestRun w
POST/v2/tags/*? TagResource w
POST/v2/update-assertion? UpdateAssertion w
POST/v2/update-dependency? UpdateDependency w
POST/v2/update-failure-mode-finding? UpdateFailureModeFinding w
POST/v2/update-function? UpdateServiceFunction w
POST/v2/update-policy? UpdatePolicy w
POST/v2/update-service? UpdateService w
POST/v2/update-system? UpdateSystem w
POST/v2/update-test? UpdateTest w
POST/v2/update-user-journey? UpdateUserJourney w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/AssociateDefaultView? AssociateDefaultView w
POST/BatchGetView? BatchGetView r
POST/CreateIndex? CreateIndex w
POST/CreateResourceExplorerSetup? CreateResourceExplorerSetup w
POST/CreateView? CreateView w
POST/DeleteIndex? DeleteIndex w
POST/DeleteResourceExplorerSetup? DeleteResourceExplorerSetup w
POST/DeleteView? DeleteView w
POST/DisassociateDefaultView? DisassociateDefaultView w
POST/GetAccountLevelServiceConfiguration? GetAccountLevelServiceConfiguration r
POST/GetDefaultView? GetDefaultView r
POST/GetIndex? GetIndex r
POST/GetManagedView? GetManagedView r
POST/GetResourceExplorerSetup? GetResourceExplorerSetup r
POST/GetServiceIndex? GetServiceIndex r
POST/GetServiceView? GetServiceView r
POST/GetView? GetView r
POST/ListIndexes? ListIndexes r
POST/ListIndexesForMembers? ListIndexesForMembers r
POST/ListManagedViews? ListManagedViews r
POST/ListResources? ListResources r
POST/ListServiceIndexes? ListServiceIndexes r
POST/ListServiceViews? ListServiceViews r
POST/ListStreamingAccessForServices? ListStreamingAccessForServices r
POST/ListSupportedResourceTypes? ListSupportedResourceTypes r
POST/ListViews? ListViews r
POST/Search? Search r
POST/UpdateIndexType? UpdateIndexType w
POST/UpdateView? UpdateView w
POST/tags/*? TagResource w
GET/resources/*/tags? GetTags r
PATCH/resources/*/tags? Untag w
POST/cancel-tag-sync-task? CancelTagSyncTask w
POST/delete-group? DeleteGroup w
POST/get-account-settings? GetAccountSettings r
POST/get-group-configuration? GetGroupConfiguration r
POST/get-group-query? GetGroupQuery r
POST/get-group? GetGroup r
POST/get-tag-sync-task? GetTagSyncTask r
POST/group-resources? GroupResources w
POST/groups-list? ListGroups r
POST/groups? CreateGroup w
POST/list-group-resources? ListGroupResources r
POST/list-grouping-statuses? ListGroupingStatuses r
POST/list-tag-sync-tasks? ListTagSyncTasks r
POST/put-group-configuration? PutGroupConfiguration w
POST/resources/search? SearchResources r
POST/start-tag-sync-task? StartTagSyncTask w
POST/ungroup-resources? UngroupResources w
POST/update-account-settings? UpdateAccountSettings w
POST/update-group-query? UpdateGroupQuery w
POST/update-group? UpdateGroup w
PUT/resources/*/tags? Tag w
DescribeReportCreation r
GetComplianceSummary r
GetResources r
GetTagKeys r
GetTagValues r
ListRequiredTags r
StartReportCreation w
TagResources w
UntagResources w
DELETE/crl/*? DeleteCrl w
DELETE/profile/*? DeleteProfile w
DELETE/profiles/*/mappings? DeleteAttributeMapping w
DELETE/trustanchor/*? DeleteTrustAnchor w
GET/ListTagsForResource? ListTagsForResource r
GET/crl/*? GetCrl r
GET/crls? ListCrls r
GET/profile/*? GetProfile r
GET/profiles? ListProfiles r
GET/subject/*? GetSubject r
GET/subjects? ListSubjects r
GET/trustanchor/*? GetTrustAnchor r
GET/trustanchors? ListTrustAnchors r
PATCH/crl/*? UpdateCrl w
PATCH/profile/*? UpdateProfile w
PATCH/put-notifications-settings? PutNotificationSettings w
PATCH/reset-notifications-settings? ResetNotificationSettings w
PATCH/trustanchor/*? UpdateTrustAnchor w
POST/TagResource? TagResource w
POST/UntagResource? UntagResource w
POST/crl/*/disable? DisableCrl w
POST/crl/*/enable? EnableCrl w
POST/crls? ImportCrl w
POST/profile/*/disable? DisableProfile w
POST/profile/*/enable? EnableProfile w
POST/profiles? CreateProfile w
POST/trustanchor/*/disable? DisableTrustAnchor w
POST/trustanchor/*/enable? EnableTrustAnchor w
POST/trustanchors? CreateTrustAnchor w
PUT/profiles/*/mappings? PutAttributeMapping w
DELETE/2013-04-01/cidrcollection/*? DeleteCidrCollection w
DELETE/2013-04-01/delegationset/*? DeleteReusableDelegationSet w
DELETE/2013-04-01/healthcheck/*? DeleteHealthCheck w
DELETE/2013-04-01/hostedzone/*? DeleteHostedZone w
DELETE/2013-04-01/keysigningkey/*/*? DeleteKeySigningKey w
DELETE/2013-04-01/queryloggingconfig/*? DeleteQueryLoggingConfig w
DELETE/2013-04-01/trafficpolicy/*/*? DeleteTrafficPolicy w
DELETE/2013-04-01/trafficpolicyinstance/*? DeleteTrafficPolicyInstance w
GET/2013-04-01/accountlimit/*? GetAccountLimit r
GET/2013-04-01/change/*? GetChange r
GET/2013-04-01/checkeripranges? GetCheckerIpRanges r
GET/2013-04-01/cidrcollection/*/cidrblocks? ListCidrBlocks r
GET/2013-04-01/cidrcollection/*? ListCidrLocations r
GET/2013-04-01/cidrcollection? ListCidrCollections r
GET/2013-04-01/delegationset/*? GetReusableDelegationSet r
GET/2013-04-01/delegationset? ListReusableDelegationSets r
GET/2013-04-01/geolocation? GetGeoLocation r
GET/2013-04-01/geolocations? ListGeoLocations r
GET/2013-04-01/healthcheck/*/lastfailurereason? GetHealthCheckLastFailureReason r
GET/2013-04-01/healthcheck/*/status? GetHealthCheckStatus r
GET/2013-04-01/healthcheck/*? GetHealthCheck r
GET/2013-04-01/healthcheck? ListHealthChecks r
GET/2013-04-01/healthcheckcount? GetHealthCheckCount r
GET/2013-04-01/hostedzone/*/authorizevpcassociation? ListVPCAssociationAuthorizations r
GET/2013-04-01/hostedzone/*/dnssec? GetDNSSEC r
GET/2013-04-01/hostedzone/*/rrset? ListResourceRecordSets r
GET/2013-04-01/hostedzone/*? GetHostedZone r
GET/2013-04-01/hostedzone? ListHostedZones r
GET/2013-04-01/hostedzonecount? GetHostedZoneCount r
GET/2013-04-01/hostedzonelimit/*/*? GetHostedZoneLimit r
GET/2013-04-01/hostedzonesbyname? ListHostedZonesByName r
GET/2013-04-01/hostedzonesbyvpc? ListHostedZonesByVPC r
GET/2013-04-01/queryloggingconfig/*? GetQueryLoggingConfig r
GET/2013-04-01/queryloggingconfig? ListQueryLoggingConfigs r
GET/2013-04-01/reusabledelegationsetlimit/*/*? GetReusableDelegationSetLimit r
GET/2013-04-01/tags/*/*? ListTagsForResource r
GET/2013-04-01/testdnsanswer? TestDNSAnswer r
GET/2013-04-01/trafficpolicies/*/versions? ListTrafficPolicyVersions r
GET/2013-04-01/trafficpolicies? ListTrafficPolicies r
GET/2013-04-01/trafficpolicy/*/*? GetTrafficPolicy r
GET/2013-04-01/trafficpolicyinstance/*? GetTrafficPolicyInstance r
GET/2013-04-01/trafficpolicyinstancecount? GetTrafficPolicyInstanceCount r
GET/2013-04-01/trafficpolicyinstances/hostedzone? ListTrafficPolicyInstancesByHostedZone r
GET/2013-04-01/trafficpolicyinstances/trafficpolicy? ListTrafficPolicyInstancesByPolicy r
GET/2013-04-01/trafficpolicyinstances? ListTrafficPolicyInstances r
POST/2013-04-01/cidrcollection/*? ChangeCidrCollection w
POST/2013-04-01/cidrcollection? CreateCidrCollection w
POST/2013-04-01/delegationset? CreateReusableDelegationSet w
POST/2013-04-01/healthcheck/*? UpdateHealthCheck w
POST/2013-04-01/healthcheck? CreateHealthCheck w
POST/2013-04-01/hostedzone/*/associatevpc? AssociateVPCWithHostedZone w
POST/2013-04-01/hostedzone/*/authorizevpcassociation? CreateVPCAssociationAuthorization w
POST/2013-04-01/hostedzone/*/deauthorizevpcassociation? DeleteVPCAssociationAuthorization w
POST/2013-04-01/hostedzone/*/disable-dnssec? DisableHostedZoneDNSSEC w
POST/2013-04-01/hostedzone/*/disassociatevpc? DisassociateVPCFromHostedZone w
POST/2013-04-01/hostedzone/*/enable-dnssec? EnableHostedZoneDNSSEC w
POST/2013-04-01/hostedzone/*/features? UpdateHostedZoneFeatures w
POST/2013-04-01/hostedzone/*/rrset? ChangeResourceRecordSets w
POST/2013-04-01/hostedzone/*? UpdateHostedZoneComment w
POST/2013-04-01/hostedzone? CreateHostedZone w
POST/2013-04-01/keysigningkey/*/*/activate? ActivateKeySigningKey w
POST/2013-04-01/keysigningkey/*/*/deactivate? DeactivateKeySigningKey w
POST/2013-04-01/keysigningkey? CreateKeySigningKey w
POST/2013-04-01/queryloggingconfig? CreateQueryLoggingConfig w
POST/2013-04-01/tags/*/*? ChangeTagsForResource w
POST/2013-04-01/tags/*? ListTagsForResources r
POST/2013-04-01/trafficpolicy/*/*? UpdateTrafficPolicyComment w
POST/2013-04-01/trafficpolicy/*? CreateTrafficPolicyVersion w
POST/2013-04-01/trafficpolicy? CreateTrafficPolicy w
POST/2013-04-01/trafficpolicyinstance/*? UpdateTrafficPolicyInstance w
POST/2013-04-01/trafficpolicyinstance? CreateTrafficPolicyInstance w
GetRoutingControlState r
ListRoutingControls r
UpdateRoutingControlState w
UpdateRoutingControlStates w
DELETE/cluster/*? DeleteCluster w
DELETE/controlpanel/*? DeleteControlPanel w
DELETE/routingcontrol/*? DeleteRoutingControl w
DELETE/safetyrule/*? DeleteSafetyRule w
DELETE/tags/*? UntagResource w
GET/cluster/*? DescribeCluster r
GET/cluster? ListClusters r
GET/controlpanel/*/routingcontrols? ListRoutingControls r
GET/controlpanel/*/safetyrules? ListSafetyRules r
GET/controlpanel/*? DescribeControlPanel r
GET/controlpanels? ListControlPanels r
GET/resourcePolicy/*? GetResourcePolicy r
GET/routingcontrol/*/associatedRoute53HealthChecks? ListAssociatedRoute53HealthChecks r
GET/routingcontrol/*? DescribeRoutingControl r
GET/safetyrule/*? DescribeSafetyRule r
GET/tags/*? ListTagsForResource r
POST/cluster? CreateCluster w
POST/controlpanel? CreateControlPanel w
POST/routingcontrol? CreateRoutingControl w
POST/safetyrule? CreateSafetyRule w
POST/tags/*? TagResource w
PUT/cluster? UpdateCluster w
PUT/controlpanel? UpdateControlPanel w
PUT/routingcontrol? UpdateRoutingControl w
PUT/safetyrule? UpdateSafetyRule w
DELETE/cells/*? DeleteCell w
DELETE/crossaccountauthorizations/*? DeleteCrossAccountAuthorization w
DELETE/readinesschecks/*? DeleteReadinessCheck w
DELETE/recoverygroups/*? DeleteRecoveryGroup w
DELETE/resourcesets/*? DeleteResourceSet w
DELETE/tags/*? UntagResource w
GET/cellreadiness/*? GetCellReadinessSummary r
GET/cells/*? GetCell r
GET/cells? ListCells r
GET/crossaccountauthorizations? ListCrossAccountAuthorizations r
GET/readinesschecks/*/resource/*/status? GetReadinessCheckResourceStatus r
GET/readinesschecks/*/status? GetReadinessCheckStatus r
GET/readinesschecks/*? GetReadinessCheck r
GET/readinesschecks? ListReadinessChecks r
GET/recoverygroupreadiness/*? GetRecoveryGroupReadinessSummary r
GET/recoverygroups/*/architectureRecommendations? GetArchitectureRecommendations r
GET/recoverygroups/*? GetRecoveryGroup r
GET/recoverygroups? ListRecoveryGroups r
GET/resourcesets/*? GetResourceSet r
GET/resourcesets? ListResourceSets r
GET/rules? ListRules r
GET/tags/*? ListTagsForResources r
POST/cells? CreateCell w
POST/crossaccountauthorizations? CreateCrossAccountAuthorization w
POST/readinesschecks? CreateReadinessCheck w
POST/recoverygroups? CreateRecoveryGroup w
POST/resourcesets? CreateResourceSet w
POST/tags/*? TagResource w
PUT/cells/*? UpdateCell w
PUT/readinesschecks/*? UpdateReadinessCheck w
PUT/recoverygroups/*? UpdateRecoveryGroup w
PUT/resourcesets/*? UpdateResourceSet w
AcceptDomainTransferFromAnotherAwsAccount w
AssociateDelegationSignerToDomain w
CancelDomainTransferToAnotherAwsAccount w
CheckDomainAvailability r
CheckDomainTransferability w
DeleteDomain w
DeleteTagsForDomain w
DisableDomainAutoRenew w
DisableDomainTransferLock w
DisassociateDelegationSignerFromDomain w
EnableDomainAutoRenew w
EnableDomainTransferLock w
GetContactReachabilityStatus r
GetDomainDetail r
GetDomainSuggestions r
GetOperationDetail r
ListDomains r
ListOperations r
ListPrices r
ListTagsForDomain r
PushDomain w
RegisterDomain w
RejectDomainTransferFromAnotherAwsAccount w
RenewDomain w
ResendContactReachabilityEmail w
ResendOperationAuthorization w
RetrieveDomainAuthCode c
TransferDomain w
TransferDomainToAnotherAwsAccount w
UpdateDomainContact w
UpdateDomainContactPrivacy w
UpdateDomainNameservers w
UpdateTagsForDomain w
ViewBilling w
DELETE/access-sources/*? DeleteAccessSource w
DELETE/dns-views/*? DeleteDNSView w
DELETE/firewall-domain-lists/*? DeleteFirewallDomainList w
DELETE/firewall-rules/*? DeleteFirewallRule w
DELETE/global-resolver/*? DeleteGlobalResolver w
DELETE/hosted-zone-associations/hosted-zone/*/resource-arn/+? DisassociateHostedZone w
DELETE/tokens/*? DeleteAccessToken w
GET/access-sources/*? GetAccessSource r
GET/access-sources? ListAccessSources r
GET/dns-views/*? GetDNSView r
GET/dns-views/resolver/*? ListDNSViews r
GET/firewall-domain-lists/*/domains? ListFirewallDomains r
GET/firewall-domain-lists/*? GetFirewallDomainList r
GET/firewall-domain-lists? ListFirewallDomainLists r
GET/firewall-rules/*? GetFirewallRule r
GET/firewall-rules? ListFirewallRules r
GET/global-resolver/*? GetGlobalResolver r
GET/global-resolver? ListGlobalResolvers r
GET/hosted-zone-associations/*? GetHostedZoneAssociation r
GET/hosted-zone-associations? ListHostedZoneAssociations r
GET/list-managed-firewall-domain-lists/*? ListManagedFirewallDomainLists r
GET/managed-firewall-domain-lists/*? GetManagedFirewallDomainList r
GET/shared-dns-views? ListSharedDNSViews r
GET/tokens/*? GetAccessToken c
GET/tokens/dns-view/*? ListAccessTokens r
PATCH/access-sources/*? UpdateAccessSource w
PATCH/dns-views/*/disable? DisableDNSView w
PATCH/dns-views/*/enable? EnableDNSView w
PATCH/dns-views/*? UpdateDNSView w
PATCH/firewall-domain-lists/*/domains/s3_file_url? ImportFirewallDomains w
PATCH/firewall-domain-lists/*/domains? UpdateFirewallDomains w
PATCH/firewall-rules/*? UpdateFirewallRule w
PATCH/global-resolver/*? UpdateGlobalResolver w
PATCH/hosted-zone-associations/*? UpdateHostedZoneAssociation w
PATCH/tokens/*? UpdateAccessToken w
POST/access-sources? CreateAccessSource w
POST/dns-views/*? CreateDNSView w
POST/firewall-domain-lists/*? CreateFirewallDomainList w
POST/firewall-rules/batch-create? BatchCreateFirewallRule w
POST/firewall-rules/batch-delete? BatchDeleteFirewallRule w
POST/firewall-rules/batch-update? BatchUpdateFirewallRule w
POST/firewall-rules? CreateFirewallRule w
POST/get-all-tags? ListTagsForResource w
POST/global-resolver? CreateGlobalResolver w
POST/hosted-zone-associations/*? AssociateHostedZone w
POST/tag-resource? TagResource w
POST/tokens/*? CreateAccessToken w
POST/untag-resource? UntagResource w
DELETE/profile/*? DeleteProfile w
DELETE/profileassociation/Profileid/*/resourceid/*? DisassociateProfile w
DELETE/profileresourceassociation/profileid/*/resourcearn/*? DisassociateResourceFromProfile w
DELETE/tags/*? UntagResource w
GET/profile/*? GetProfile r
GET/profileassociation/*? GetProfileAssociation r
GET/profileassociations? ListProfileAssociations r
GET/profileresourceassociation/*? GetProfileResourceAssociation r
GET/profileresourceassociations/profileid/*? ListProfileResourceAssociations r
GET/profiles? ListProfiles r
GET/tags/*? ListTagsForResource r
PATCH/profileresourceassociation/*? UpdateProfileResourceAssociation w
POST/profile? CreateProfile w
POST/profileassociation? AssociateProfile w
POST/profileresourceassociation? AssociateResourceToProfile w
POST/tags/*? TagResource w
AssociateFirewallRuleGroup w
AssociateResolverEndpointIpAddress w
AssociateResolverQueryLogConfig w
AssociateResolverRule w
BatchCreateFirewallRule w
BatchDeleteFirewallRule w
BatchUpdateFirewallRule w
CreateFirewallDomainList w
CreateFirewallRule w
CreateFirewallRuleGroup w
CreateOutpostResolver w
CreateResolverEndpoint w
CreateResolverQueryLogConfig w
CreateResolverRule w
DeleteFirewallDomainList w
DeleteFirewallRule w
DeleteFirewallRuleGroup w
DeleteOutpostResolver w
DeleteResolverEndpoint w
DeleteResolverQueryLogConfig w
DeleteResolverRule w
DisassociateFirewallRuleGroup w
DisassociateResolverEndpointIpAddress w
DisassociateResolverQueryLogConfig w
DisassociateResolverRule w
GetFirewallConfig r
GetFirewallDomainList r
GetFirewallRuleGroup r
GetFirewallRuleGroupAssociation r
GetFirewallRuleGroupPolicy r
GetOutpostResolver r
GetResolverConfig r
GetResolverDnssecConfig r
GetResolverEndpoint r
GetResolverQueryLogConfig r
GetResolverQueryLogConfigAssociation r
GetResolverQueryLogConfigPolicy r
GetResolverRule r
GetResolverRuleAssociation r
GetResolverRulePolicy r
ImportFirewallDomains w
ListFirewallConfigs r
ListFirewallDomainLists r
ListFirewallDomains r
ListFirewallRuleGroupAssociations r
ListFirewallRuleGroups r
ListFirewallRuleTypes r
ListFirewallRules r
ListOutpostResolvers r
ListResolverConfigs r
ListResolverDnssecConfigs r
ListResolverEndpointIpAddresses r
ListResolverEndpoints r
ListResolverQueryLogConfigAssociations r
ListResolverQueryLogConfigs r
ListResolverRuleAssociations r
ListResolverRules r
ListTagsForResource r
PutFirewallRuleGroupPolicy w
PutResolverQueryLogConfigPolicy w
PutResolverRulePolicy w
TagResource w
UntagResource w
UpdateFirewallConfig w
UpdateFirewallDomains w
UpdateFirewallRule w
UpdateFirewallRuleGroupAssociation w
UpdateOutpostResolver w
UpdateResolverConfig w
UpdateResolverDnssecConfig w
UpdateResolverEndpoint w
UpdateResolverRule w
DELETE/gateway/*/link/*? DeleteLink w
DELETE/requester-gateway/*/outbound-external-link/*? DeleteOutboundExternalLink w
DELETE/requester-gateway/*? DeleteRequesterGateway w
DELETE/responder-gateway/*/certificate? DisassociateCertificate w
DELETE/responder-gateway/*/inbound-external-link/*? DeleteInboundExternalLink w
DELETE/responder-gateway/*/link/*/routing-rule/*? DeleteLinkRoutingRule w
DELETE/responder-gateway/*? DeleteResponderGateway w
DELETE/tags/*? UntagResource w
GET/gateway/*/link/*? GetLink r
GET/gateway/*/links? ListLinks r
GET/requester-gateway/*/outbound-external-link/*? GetOutboundExternalLink r
GET/requester-gateway/*? GetRequesterGateway r
GET/requester-gateways? ListRequesterGateways r
GET/responder-gateway/*/certificate? GetCertificateAssociation r
GET/responder-gateway/*/certificates? ListCertificateAssociations r
GET/responder-gateway/*/inbound-external-link/*? GetInboundExternalLink r
GET/responder-gateway/*/link/*/routing-rule/*? GetLinkRoutingRule r
GET/responder-gateway/*/link/*/routing-rules? ListLinkRoutingRules r
GET/responder-gateway/*? GetResponderGateway r
GET/responder-gateways? ListResponderGateways r
GET/tags/*? ListTagsForResource r
PATCH/gateway/*/link/*? UpdateLink w
POST/gateway/*/create-link? CreateLink w
POST/gateway/*/link/*/accept? AcceptLink w
POST/gateway/*/link/*/module-flow? UpdateLinkModuleFlow w
POST/gateway/*/link/*/reject? RejectLink w
POST/requester-gateway/*/outbound-external-link? CreateOutboundExternalLink w
POST/requester-gateway/*/update? UpdateRequesterGateway w
POST/requester-gateway? CreateRequesterGateway w
POST/responder-gateway/*/certificate? AssociateCertificate w
POST/responder-gateway/*/inbound-external-link? CreateInboundExternalLink w
POST/responder-gateway/*/link/*/routing-rule? CreateLinkRoutingRule w
POST/responder-gateway/*/update? UpdateResponderGateway w
POST/responder-gateway? CreateResponderGateway w
POST/tags/*? TagResource w
PUT/responder-gateway/*/link/*/routing-rule/*? UpdateLinkRoutingRule w
DELETE/appmonitor/*/policy? DeleteResourcePolicy w
DELETE/appmonitor/*? DeleteAppMonitor w
DELETE/rummetrics/*/metrics? BatchDeleteRumMetricDefinitions w
DELETE/rummetrics/*/metricsdestination? DeleteRumMetricsDestination w
DELETE/tags/*? UntagResource w
GET/appmonitor/*/policy? GetResourcePolicy r
GET/appmonitor/*? GetAppMonitor r
GET/rummetrics/*/metrics? BatchGetRumMetricDefinitions r
GET/rummetrics/*/metricsdestination? ListRumMetricsDestinations r
GET/tags/*? ListTagsForResource r
PATCH/appmonitor/*? UpdateAppMonitor w
PATCH/rummetrics/*/metrics? UpdateRumMetricDefinition w
POST/appmonitor/*/data? GetAppMonitorData r
POST/appmonitor? CreateAppMonitor w
POST/appmonitors/*? PutRumEvents w
POST/appmonitors? ListAppMonitors r
POST/rummetrics/*/metrics? BatchCreateRumMetricDefinitions w
POST/rummetrics/*/metricsdestination? PutRumMetricsDestination w
POST/tags/*? TagResource w
PUT/appmonitor/*/policy? PutResourcePolicy w
DELETE/*/+? DeleteObject w
DELETE/*/+?annotation&annotationName DeleteObjectAnnotation w
DELETE/*/+?tagging DeleteObjectTagging w
DELETE/*/+?uploadId AbortMultipartUpload w   PutObject
DELETE/*? DeleteBucket w
DELETE/*?analytics&id DeleteBucketAnalyticsConfiguration w
DELETE/*?cors DeleteBucketCors w
DELETE/*?encryption DeleteBucketEncryption w
DELETE/*?id&intelligent-tiering DeleteBucketIntelligentTieringConfiguration w
DELETE/*?id&inventory DeleteBucketInventoryConfiguration w
DELETE/*?id&metrics DeleteBucketMetricsConfiguration w
DELETE/*?lifecycle DeleteBucketLifecycle w
DELETE/*?metadataConfiguration DeleteBucketMetadataConfiguration w
DELETE/*?metadataTable DeleteBucketMetadataTableConfiguration w
DELETE/*?ownershipControls DeleteBucketOwnershipControls w
DELETE/*?policy DeleteBucketPolicy w
DELETE/*?publicAccessBlock DeletePublicAccessBlock w
DELETE/*?replication DeleteBucketReplication w
DELETE/*?tagging DeleteBucketTagging w
DELETE/*?website DeleteBucketWebsite w
GET/*/+? GetObject r
GET/*/+?acl GetObjectAcl r
GET/*/+?annotation ListObjectAnnotations r
GET/*/+?annotation&annotationName GetObjectAnnotation r
GET/*/+?attributes GetObjectAttributes r
GET/*/+?legal-hold GetObjectLegalHold r
GET/*/+?retention GetObjectRetention r
GET/*/+?tagging GetObjectTagging r
GET/*/+?torrent GetObjectTorrent r
GET/*/+?uploadId ListParts r
GET/*? ListObjects r   ListBucket
GET/*?abac GetBucketAbac r
GET/*?accelerate GetBucketAccelerateConfiguration r
GET/*?acl GetBucketAcl r
GET/*?analytics ListBucketAnalyticsConfigurations r
GET/*?analytics&id GetBucketAnalyticsConfiguration r
GET/*?cors GetBucketCors r
GET/*?encryption GetBucketEncryption r
GET/*?id&intelligent-tiering GetBucketIntelligentTieringConfiguration r
GET/*?id&inventory GetBucketInventoryConfiguration r
GET/*?id&metrics GetBucketMetricsConfiguration r
GET/*?intelligent-tiering ListBucketIntelligentTieringConfigurations r
GET/*?inventory ListBucketInventoryConfigurations r
GET/*?lifecycle GetBucketLifecycle r
GET/*?lifecycle GetBucketLifecycleConfiguration r
GET/*?list-type ListObjectsV2 r   ListBucket
GET/*?location GetBucketLocation r
GET/*?logging GetBucketLogging r
GET/*?metadataConfiguration GetBucketMetadataConfiguration r
GET/*?metadataTable GetBucketMetadataTableConfiguration r
GET/*?metrics ListBucketMetricsConfigurations r
GET/*?notification GetBucketNotification r
GET/*?notification GetBucketNotificationConfiguration r
GET/*?object-lock GetObjectLockConfiguration r
GET/*?ownershipControls GetBucketOwnershipControls r
GET/*?policy GetBucketPolicy r
GET/*?policyStatus GetBucketPolicyStatus r
GET/*?publicAccessBlock GetPublicAccessBlock r
GET/*?replication GetBucketReplication r
GET/*?requestPayment GetBucketRequestPayment r
GET/*?session CreateSession c
GET/*?tagging GetBucketTagging r
GET/*?uploads ListMultipartUploads r
GET/*?versioning GetBucketVersioning r
GET/*?versions ListObjectVersions r
GET/*?website GetBucketWebsite r
GET? ListBuckets r
GET? ListDirectoryBuckets r
HEAD/*/+? HeadObject r   GetObject
HEAD/*? HeadBucket r   ListBucket
POST/*/+?restore RestoreObject w
POST/*/+?select&select-type SelectObjectContent r   GetObject
POST/*/+?uploadId CompleteMultipartUpload w   PutObject
POST/*/+?uploads CreateMultipartUpload w   PutObject
POST/*?delete DeleteObjects w   DeleteObject
POST/*?metadataConfiguration CreateBucketMetadataConfiguration w
POST/*?metadataTable CreateBucketMetadataTableConfiguration w
POST/WriteGetObjectResponse? WriteGetObjectResponse w
PUT/*/+? CopyObject w   PutObject
PUT/*/+? PutObject w
PUT/*/+?acl PutObjectAcl w
PUT/*/+?annotation&annotationName PutObjectAnnotation w
PUT/*/+?encryption UpdateObjectEncryption w
PUT/*/+?legal-hold PutObjectLegalHold w
PUT/*/+?renameObject RenameObject w
PUT/*/+?retention PutObjectRetention w
PUT/*/+?tagging PutObjectTagging w
PUT/*/+?uploadId UploadPart w   PutObject
PUT/*/+?uploadId UploadPartCopy w   PutObject
PUT/*? CreateBucket w
PUT/*?abac PutBucketAbac w
PUT/*?accelerate PutBucketAccelerateConfiguration w
PUT/*?acl PutBucketAcl w
PUT/*?analytics&id PutBucketAnalyticsConfiguration w
PUT/*?cors PutBucketCors w
PUT/*?encryption PutBucketEncryption w
PUT/*?id&intelligent-tiering PutBucketIntelligentTieringConfiguration w
PUT/*?id&inventory PutBucketInventoryConfiguration w
PUT/*?id&metrics PutBucketMetricsConfiguration w
PUT/*?lifecycle PutBucketLifecycle w
PUT/*?lifecycle PutBucketLifecycleConfiguration w
PUT/*?logging PutBucketLogging w
PUT/*?metadataAnnotationTable UpdateBucketMetadataAnnotationTableConfiguration w
PUT/*?metadataInventoryTable UpdateBucketMetadataInventoryTableConfiguration w
PUT/*?metadataJournalTable UpdateBucketMetadataJournalTableConfiguration w
PUT/*?notification PutBucketNotification w
PUT/*?notification PutBucketNotificationConfiguration w
PUT/*?object-lock PutObjectLockConfiguration w
PUT/*?ownershipControls PutBucketOwnershipControls w
PUT/*?policy PutBucketPolicy w
PUT/*?publicAccessBlock PutPublicAccessBlock w
PUT/*?replication PutBucketReplication w
PUT/*?requestPayment PutBucketRequestPayment w
PUT/*?tagging PutBucketTagging w
PUT/*?versioning PutBucketVersioning w
PUT/*?website PutBucketWebsite w
DELETE/v20180820/accessgrantsinstance/grant/*? DeleteAccessGrant w
DELETE/v20180820/accessgrantsinstance/identitycenter? DissociateAccessGrantsIdentityCenter w
DELETE/v20180820/accessgrantsinstance/location/*? DeleteAccessGrantsLocation w
DELETE/v20180820/accessgrantsinstance/resourcepolicy? DeleteAccessGrantsInstanceResourcePolicy w
DELETE/v20180820/accessgrantsinstance? DeleteAccessGrantsInstance w
DELETE/v20180820/accesspoint/*/policy? DeleteAccessPointPolicy w
DELETE/v20180820/accesspoint/*/scope? DeleteAccessPointScope w
DELETE/v20180820/accesspoint/*? DeleteAccessPoint w
DELETE/v20180820/accesspointforobjectlambda/*/policy? DeleteAccessPointPolicyForObjectLambda w
DELETE/v20180820/accesspointforobjectlambda/*? DeleteAccessPointForObjectLambda w
DELETE/v20180820/bucket/*/lifecycleconfiguration? DeleteBucketLifecycleConfiguration w
DELETE/v20180820/bucket/*/policy? DeleteBucketPolicy w
DELETE/v20180820/bucket/*/replication? DeleteBucketReplication w
DELETE/v20180820/bucket/*/tagging? DeleteBucketTagging w
DELETE/v20180820/bucket/*? DeleteBucket w
DELETE/v20180820/configuration/publicAccessBlock? DeletePublicAccessBlock w
DELETE/v20180820/jobs/*/tagging? DeleteJobTagging w
DELETE/v20180820/storagelens/*/tagging? DeleteStorageLensConfigurationTagging w
DELETE/v20180820/storagelens/*? DeleteStorageLensConfiguration w
DELETE/v20180820/storagelensgroup/*? DeleteStorageLensGroup w
DELETE/v20180820/tags/+? UntagResource w
GET/v20180820/accessgrantsinstance/caller/grants? ListCallerAccessGrants r
GET/v20180820/accessgrantsinstance/dataaccess? GetDataAccess c
GET/v20180820/accessgrantsinstance/grant/*? GetAccessGrant r
GET/v20180820/accessgrantsinstance/grants? ListAccessGrants r
GET/v20180820/accessgrantsinstance/location/*? GetAccessGrantsLocation r
GET/v20180820/accessgrantsinstance/locations? ListAccessGrantsLocations r
GET/v20180820/accessgrantsinstance/prefix? GetAccessGrantsInstanceForPrefix r
GET/v20180820/accessgrantsinstance/resourcepolicy? GetAccessGrantsInstanceResourcePolicy r
GET/v20180820/accessgrantsinstance? GetAccessGrantsInstance r
GET/v20180820/accessgrantsinstances? ListAccessGrantsInstances r
GET/v20180820/accesspoint/*/policy? GetAccessPointPolicy r
GET/v20180820/accesspoint/*/policyStatus? GetAccessPointPolicyStatus r
GET/v20180820/accesspoint/*/scope? GetAccessPointScope r
GET/v20180820/accesspoint/*? GetAccessPoint r
GET/v20180820/accesspoint? ListAccessPoints r
GET/v20180820/accesspointfordirectory? ListAccessPointsForDirectoryBuckets r
GET/v20180820/accesspointforobjectlambda/*/configuration? GetAccessPointConfigurationForObjectLambda r
GET/v20180820/accesspointforobjectlambda/*/policy? GetAccessPointPolicyForObjectLambda r
GET/v20180820/accesspointforobjectlambda/*/policyStatus? GetAccessPointPolicyStatusForObjectLambda r
GET/v20180820/accesspointforobjectlambda/*? GetAccessPointForObjectLambda r
GET/v20180820/accesspointforobjectlambda? ListAccessPointsForObjectLambda r
GET/v20180820/async-requests/mrap/+? DescribeMultiRegionAccessPointOperation r
GET/v20180820/bucket/*/lifecycleconfiguration? GetBucketLifecycleConfiguration r
GET/v20180820/bucket/*/policy? GetBucketPolicy r
GET/v20180820/bucket/*/replication? GetBucketReplication r
GET/v20180820/bucket/*/tagging? GetBucketTagging r
GET/v20180820/bucket/*/versioning? GetBucketVersioning r
GET/v20180820/bucket/*? GetBucket r
GET/v20180820/bucket? ListRegionalBuckets r
GET/v20180820/configuration/publicAccessBlock? GetPublicAccessBlock r
GET/v20180820/jobs/*/tagging? GetJobTagging r
GET/v20180820/jobs/*? DescribeJob r
GET/v20180820/jobs? ListJobs r
GET/v20180820/mrap/instances/+/policy? GetMultiRegionAccessPointPolicy r
GET/v20180820/mrap/instances/+/policystatus? GetMultiRegionAccessPointPolicyStatus r
GET/v20180820/mrap/instances/+/routes? GetMultiRegionAccessPointRoutes r
GET/v20180820/mrap/instances/+? GetMultiRegionAccessPoint r
GET/v20180820/mrap/instances? ListMultiRegionAccessPoints r
GET/v20180820/storagelens/*/tagging? GetStorageLensConfigurationTagging r
GET/v20180820/storagelens/*? GetStorageLensConfiguration r
GET/v20180820/storagelens? ListStorageLensConfigurations r
GET/v20180820/storagelensgroup/*? GetStorageLensGroup r
GET/v20180820/storagelensgroup? ListStorageLensGroups r
GET/v20180820/tags/+? ListTagsForResource r
PATCH/v20180820/mrap/instances/+/routes? SubmitMultiRegionAccessPointRoutes w
POST/v20180820/accessgrantsinstance/grant? CreateAccessGrant w
POST/v20180820/accessgrantsinstance/identitycenter? AssociateAccessGrantsIdentityCenter w
POST/v20180820/accessgrantsinstance/location? CreateAccessGrantsLocation w
POST/v20180820/accessgrantsinstance? CreateAccessGrantsInstance w
POST/v20180820/async-requests/mrap/create? CreateMultiRegionAccessPoint w
POST/v20180820/async-requests/mrap/delete? DeleteMultiRegionAccessPoint w
POST/v20180820/async-requests/mrap/put-policy? PutMultiRegionAccessPointPolicy w
POST/v20180820/jobs/*/priority? UpdateJobPriority w
POST/v20180820/jobs/*/status? UpdateJobStatus w
POST/v20180820/jobs? CreateJob w
POST/v20180820/storagelensgroup? CreateStorageLensGroup w
POST/v20180820/tags/+? TagResource w
PUT/v20180820/accessgrantsinstance/location/*? UpdateAccessGrantsLocation w
PUT/v20180820/accessgrantsinstance/resourcepolicy? PutAccessGrantsInstanceResourcePolicy w
PUT/v20180820/accesspoint/*/policy? PutAccessPointPolicy w
PUT/v20180820/accesspoint/*/scope? PutAccessPointScope w
PUT/v20180820/accesspoint/*? CreateAccessPoint w
PUT/v20180820/accesspointforobjectlambda/*/configuration? PutAccessPointConfigurationForObjectLambda w
PUT/v20180820/accesspointforobjectlambda/*/policy? PutAccessPointPolicyForObjectLambda w
PUT/v20180820/accesspointforobjectlambda/*? CreateAccessPointForObjectLambda w
PUT/v20180820/bucket/*/lifecycleconfiguration? PutBucketLifecycleConfiguration w
PUT/v20180820/bucket/*/policy? PutBucketPolicy w
PUT/v20180820/bucket/*/replication? PutBucketReplication w
PUT/v20180820/bucket/*/tagging? PutBucketTagging w
PUT/v20180820/bucket/*/versioning? PutBucketVersioning w
PUT/v20180820/bucket/*? CreateBucket w
PUT/v20180820/configuration/publicAccessBlock? PutPublicAccessBlock w
PUT/v20180820/jobs/*/tagging? PutJobTagging w
PUT/v20180820/storagelens/*/tagging? PutStorageLensConfigurationTagging w
PUT/v20180820/storagelens/*? PutStorageLensConfiguration w
PUT/v20180820/storagelensgroup/*? UpdateStorageLensGroup w
DELETE/access-points/*? DeleteAccessPoint w
DELETE/file-systems/*/policy? DeleteFileSystemPolicy w
DELETE/file-systems/*? DeleteFileSystem w
DELETE/mount-targets/*? DeleteMountTarget w
DELETE/resource-tags/*? UntagResource w
GET/access-points/*? GetAccessPoint r
GET/access-points? ListAccessPoints r
GET/file-systems/*/policy? GetFileSystemPolicy r
GET/file-systems/*/synchronization-configuration? GetSynchronizationConfiguration r
GET/file-systems/*? GetFileSystem r
GET/file-systems? ListFileSystems r
GET/mount-targets/*? GetMountTarget r
GET/mount-targets? ListMountTargets r
GET/resource-tags/*? ListTagsForResource r
POST/resource-tags/*? TagResource w
PUT/access-points? CreateAccessPoint w
PUT/file-systems/*/policy? PutFileSystemPolicy w
PUT/file-systems/*/synchronization-configuration? PutSynchronizationConfiguration w
PUT/file-systems? CreateFileSystem w
PUT/mount-targets/*? UpdateMountTarget w
PUT/mount-targets? CreateMountTarget w
DELETE/S3Outposts/DeleteEndpoint? DeleteEndpoint w
GET/S3Outposts/ListEndpoints? ListEndpoints r
GET/S3Outposts/ListOutpostsWithS3? ListOutpostsWithS3 r
GET/S3Outposts/ListSharedEndpoints? ListSharedEndpoints r
POST/S3Outposts/CreateEndpoint? CreateEndpoint w
DELETE/buckets/*/encryption? DeleteTableBucketEncryption w
DELETE/buckets/*/metrics? DeleteTableBucketMetricsConfiguration w
DELETE/buckets/*/policy? DeleteTableBucketPolicy w
DELETE/buckets/*? DeleteTableBucket w
DELETE/namespaces/*/*? DeleteNamespace w
DELETE/table-bucket-replication? DeleteTableBucketReplication w
DELETE/table-replication? DeleteTableReplication w
DELETE/tables/*/*/*/policy? DeleteTablePolicy w
DELETE/tables/*/*/*? DeleteTable w
DELETE/tag/*? UntagResource w
GET/buckets/*/encryption? GetTableBucketEncryption r
GET/buckets/*/maintenance? GetTableBucketMaintenanceConfiguration r
GET/buckets/*/metrics? GetTableBucketMetricsConfiguration r
GET/buckets/*/policy? GetTableBucketPolicy r
GET/buckets/*/storage-class? GetTableBucketStorageClass r
GET/buckets/*? GetTableBucket r
GET/buckets? ListTableBuckets r
GET/get-table? GetTable r
GET/namespaces/*/*? GetNamespace r
GET/namespaces/*? ListNamespaces r
GET/replication-status? GetTableReplicationStatus r
GET/table-bucket-replication? GetTableBucketReplication r
GET/table-record-expiration-job-status? GetTableRecordExpirationJobStatus r
GET/table-record-expiration? GetTableRecordExpirationConfiguration r
GET/table-replication? GetTableReplication r
GET/tables/*/*/*/encryption? GetTableEncryption r
GET/tables/*/*/*/maintenance-job-status? GetTableMaintenanceJobStatus r
GET/tables/*/*/*/maintenance? GetTableMaintenanceConfiguration r
GET/tables/*/*/*/metadata-location? GetTableMetadataLocation r
GET/tables/*/*/*/policy? GetTablePolicy r
GET/tables/*/*/*/storage-class? GetTableStorageClass r
GET/tables/*? ListTables r
GET/tag/*? ListTagsForResource r
POST/tag/*? TagResource w
PUT/buckets/*/encryption? PutTableBucketEncryption w
PUT/buckets/*/maintenance/*? PutTableBucketMaintenanceConfiguration w
PUT/buckets/*/metrics? PutTableBucketMetricsConfiguration w
PUT/buckets/*/policy? PutTableBucketPolicy w
PUT/buckets/*/storage-class? PutTableBucketStorageClass w
PUT/buckets? CreateTableBucket w
PUT/namespaces/*? CreateNamespace w
PUT/table-bucket-replication? PutTableBucketReplication w
PUT/table-record-expiration? PutTableRecordExpirationConfiguration w
PUT/table-replication? PutTableReplication w
PUT/tables/*/*/*/maintenance/*? PutTableMaintenanceConfiguration w
PUT/tables/*/*/*/metadata-location? UpdateTableMetadataLocation w
PUT/tables/*/*/*/policy? PutTablePolicy w
PUT/tables/*/*/*/rename? RenameTable w
PUT/tables/*/*? CreateTable w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/CreateIndex? CreateIndex w
POST/CreateVectorBucket? CreateVectorBucket w
POST/DeleteIndex? DeleteIndex w
POST/DeleteVectorBucket? DeleteVectorBucket w
POST/DeleteVectorBucketPolicy? DeleteVectorBucketPolicy w
POST/DeleteVectors? DeleteVectors w
POST/GetIndex? GetIndex r
POST/GetVectorBucket? GetVectorBucket r
POST/GetVectorBucketPolicy? GetVectorBucketPolicy r
POST/GetVectors? GetVectors r
POST/ListIndexes? ListIndexes r
POST/ListVectorBuckets? ListVectorBuckets r
POST/ListVectors? ListVectors r
POST/PutVectorBucketDefaultIndexMode? PutVectorBucketDefaultIndexMode w
POST/PutVectorBucketPolicy? PutVectorBucketPolicy w
POST/PutVectors? PutVectors w
POST/QueryVectors? QueryVectors r
POST/UpdateIndexMode? UpdateIndexMode w
POST/tags/*? TagResource w
AddAssociation w
AddTags w
AssociateTrialComponent w
AttachClusterNodeNetworkInterface w
AttachClusterNodeVolume w
BatchAddClusterNodes w
BatchDeleteClusterNodes w
BatchDescribeModelPackage r
BatchRebootClusterNodes w
BatchReplaceClusterNodes w
CreateAIBenchmarkJob w
CreateAIRecommendationJob w
CreateAIWorkloadConfig w
CreateAction w
CreateAlgorithm w
CreateApp w
CreateAppImageConfig w
CreateArtifact w
CreateAutoMLJob w
CreateAutoMLJobV2 w
CreateCluster w
CreateClusterSchedulerConfig w
CreateCodeRepository w
CreateCompilationJob w
CreateComputeQuota w
CreateContext w
CreateDataQualityJobDefinition w
CreateDeviceFleet w
CreateDomain w
CreateEdgeDeploymentPlan w
CreateEdgeDeploymentStage w
CreateEdgePackagingJob w
CreateEndpoint w
CreateEndpointConfig w
CreateExperiment w
CreateFeatureGroup w
CreateFlowDefinition w
CreateHub w
CreateHubContentPresignedUrls w
CreateHubContentReference w
CreateHumanTaskUi w
CreateHyperParameterTuningJob w
CreateImage w
CreateImageVersion w
CreateInferenceComponent w
CreateInferenceExperiment w
CreateInferenceRecommendationsJob w
CreateJob w
CreateLabelingJob w
CreateMlflowApp w
CreateMlflowTrackingServer w
CreateModel w
CreateModelBiasJobDefinition w
CreateModelCard w
CreateModelCardExportJob w
CreateModelExplainabilityJobDefinition w
CreateModelPackage w
CreateModelPackageGroup w
CreateModelQualityJobDefinition w
CreateMonitoringSchedule w
CreateNotebookInstance w
CreateNotebookInstanceLifecycleConfig w
CreateOptimizationJob w
CreatePartnerApp w
CreatePartnerAppPresignedUrl w
CreatePipeline w
CreatePresignedDomainUrl c
CreatePresignedMlflowAppUrl c
CreatePresignedMlflowTrackingServerUrl c
CreatePresignedNotebookInstanceUrl c
CreateProcessingJob w
CreateProject w
CreateSpace w
CreateStudioLifecycleConfig w
CreateTrainingJob w
CreateTrainingPlan w
CreateTransformJob w
CreateTrial w
CreateTrialComponent w
CreateUserProfile w
CreateWorkforce w
CreateWorkteam w
DeleteAIBenchmarkJob w
DeleteAIRecommendationJob w
DeleteAIWorkloadConfig w
DeleteAction w
DeleteAlgorithm w
DeleteApp w
DeleteAppImageConfig w
DeleteArtifact w
DeleteAssociation w
DeleteCluster w
DeleteClusterSchedulerConfig w
DeleteCodeRepository w
DeleteCompilationJob w
DeleteComputeQuota w
DeleteContext w
DeleteDataQualityJobDefinition w
DeleteDeviceFleet w
DeleteDomain w
DeleteEdgeDeploymentPlan w
DeleteEdgeDeploymentStage w
DeleteEndpoint w
DeleteEndpointConfig w
DeleteExperiment w
DeleteFeatureGroup w
DeleteFlowDefinition w
DeleteHub w
DeleteHubContent w
DeleteHubContentReference w
DeleteHumanTaskUi w
DeleteHyperParameterTuningJob w
DeleteImage w
DeleteImageVersion w
DeleteInferenceComponent w
DeleteInferenceExperiment w
DeleteJob w
DeleteMlflowApp w
DeleteMlflowTrackingServer w
DeleteModel w
DeleteModelBiasJobDefinition w
DeleteModelCard w
DeleteModelExplainabilityJobDefinition w
DeleteModelPackage w
DeleteModelPackageGroup w
DeleteModelPackageGroupPolicy w
DeleteModelQualityJobDefinition w
DeleteMonitoringSchedule w
DeleteNotebookInstance w
DeleteNotebookInstanceLifecycleConfig w
DeleteOptimizationJob w
DeletePartnerApp w
DeletePipeline w
DeleteProcessingJob w
DeleteProject w
DeleteSpace w
DeleteStudioLifecycleConfig w
DeleteTags w
DeleteTrainingJob w
DeleteTrial w
DeleteTrialComponent w
DeleteUserProfile w
DeleteWorkforce w
DeleteWorkteam w
DeregisterDevices w
DescribeAIBenchmarkJob r
DescribeAIRecommendationJob r
DescribeAIWorkloadConfig r
DescribeAction r
DescribeAlgorithm r
DescribeApp r
DescribeAppImageConfig r
DescribeArtifact r
DescribeAutoMLJob r
DescribeAutoMLJobV2 r
DescribeCluster r
DescribeClusterEvent r
DescribeClusterNode r
DescribeClusterSchedulerConfig r
DescribeCodeRepository r
DescribeCompilationJob r
DescribeComputeQuota r
DescribeContext r
DescribeDataQualityJobDefinition r
DescribeDevice r
DescribeDeviceFleet r
DescribeDomain r
DescribeEdgeDeploymentPlan r
DescribeEdgePackagingJob r
DescribeEndpoint r
DescribeEndpointConfig r
DescribeExperiment r
DescribeFeatureGroup r
DescribeFeatureMetadata r
DescribeFlowDefinition r
DescribeHub r
DescribeHubContent r
DescribeHumanTaskUi r
DescribeHyperParameterTuningJob r
DescribeImage r
DescribeImageVersion r
DescribeInferenceComponent r
DescribeInferenceExperiment r
DescribeInferenceRecommendationsJob r
DescribeJob r
DescribeJobSchemaVersion r
DescribeLabelingJob r
DescribeLineageGroup r
DescribeMlflowApp r
DescribeMlflowTrackingServer r
DescribeModel r
DescribeModelBiasJobDefinition r
DescribeModelCard r
DescribeModelCardExportJob r
DescribeModelExplainabilityJobDefinition r
DescribeModelPackage r
DescribeModelPackageGroup r
DescribeModelQualityJobDefinition r
DescribeMonitoringSchedule r
DescribeNotebookInstance r
DescribeNotebookInstanceLifecycleConfig r
DescribeOptimizationJob r
DescribePartnerApp r
DescribePipeline r
DescribePipelineDefinitionForExecution r
DescribePipelineExecution r
DescribeProcessingJob r
DescribeProject r
DescribeReservedCapacity r
DescribeSpace r
DescribeStudioLifecycleConfig r
DescribeSubscribedWorkteam r
DescribeTrainingJob r
DescribeTrainingPlan r
DescribeTrainingPlanExtensionHistory r
DescribeTransformJob r
DescribeTrial r
DescribeTrialComponent r
DescribeUserProfile r
DescribeWorkforce r
DescribeWorkteam r
DetachClusterNodeVolume w
DisableSagemakerServicecatalogPortfolio w
DisassociateTrialComponent w
EnableSagemakerServicecatalogPortfolio w
ExtendTrainingPlan w
GetDeviceFleetReport r
GetLineageGroupPolicy r
GetModelPackageGroupPolicy r
GetSagemakerServicecatalogPortfolioStatus r
GetScalingConfigurationRecommendation w
GetSearchSuggestions r
ImportHubContent w
ListAIBenchmarkJobs r
ListAIRecommendationJobs r
ListAIWorkloadConfigs r
ListActions r
ListAlgorithms r
ListAliases r
ListAppImageConfigs r
ListApps r
ListArtifacts r
ListAssociations r
ListAutoMLJobs r
ListCandidatesForAutoMLJob r
ListClusterEvents r
ListClusterNodes r
ListClusterSchedulerConfigs r
ListClusters r
ListCodeRepositories r
ListCompilationJobs r
ListComputeQuotas r
ListContexts r
ListDataQualityJobDefinitions r
ListDeviceFleets r
ListDevices r
ListDomains r
ListEdgeDeploymentPlans r
ListEdgePackagingJobs r
ListEndpointConfigs r
ListEndpoints r
ListExperiments r
ListFeatureGroups r
ListFlowDefinitions r
ListHubContentVersions r
ListHubContents r
ListHubs r
ListHumanTaskUis r
ListHyperParameterTuningJobs r
ListImageVersions r
ListImages r
ListInferenceComponents r
ListInferenceExperiments r
ListInferenceRecommendationsJobSteps r
ListInferenceRecommendationsJobs r
ListJobSchemaVersions r
ListJobs r
ListLabelingJobs r
ListLabelingJobsForWorkteam r
ListLineageGroups r
ListMlflowApps r
ListMlflowTrackingServers r
ListModelBiasJobDefinitions r
ListModelCardExportJobs r
ListModelCardVersions r
ListModelCards r
ListModelExplainabilityJobDefinitions r
ListModelMetadata r
ListModelPackageGroups r
ListModelPackages r
ListModelQualityJobDefinitions r
ListModels r
ListMonitoringAlertHistory r
ListMonitoringAlerts r
ListMonitoringExecutions r
ListMonitoringSchedules r
ListNotebookInstanceLifecycleConfigs r
ListNotebookInstances r
ListOptimizationJobs r
ListPartnerApps r
ListPipelineExecutionSteps c
ListPipelineExecutions r
ListPipelineParametersForExecution r
ListPipelineVersions r
ListPipelines r
ListProcessingJobs r
ListProjects r
ListResourceCatalogs r
ListSpaces r
ListStageDevices r
ListStudioLifecycleConfigs r
ListSubscribedWorkteams r
ListTags r
ListTrainingJobs r
ListTrainingJobsForHyperParameterTuningJob r
ListTrainingPlans r
ListTransformJobs r
ListTrialComponents r
ListTrials r
ListUltraServersByReservedCapacity r
ListUserProfiles r
ListWorkforces r
ListWorkteams r
PutModelPackageGroupPolicy w
QueryLineage r
RegisterDevices w
RenderUiTemplate w
RetryPipelineExecution w
Search r
SearchTrainingPlanOfferings r
SendPipelineExecutionStepFailure w
SendPipelineExecutionStepSuccess w
StartClusterHealthCheck w
StartEdgeDeploymentStage w
StartInferenceExperiment w
StartMlflowTrackingServer w
StartMonitoringSchedule w
StartNotebookInstance w
StartPipelineExecution w
StartSession w
StopAIBenchmarkJob w
StopAIRecommendationJob w
StopAutoMLJob w
StopCompilationJob w
StopEdgeDeploymentStage w
StopEdgePackagingJob w
StopHyperParameterTuningJob w
StopInferenceExperiment w
StopInferenceRecommendationsJob w
StopJob w
StopLabelingJob w
StopMlflowTrackingServer w
StopMonitoringSchedule w
StopNotebookInstance w
StopOptimizationJob w
StopPipelineExecution w
StopProcessingJob w
StopTrainingJob w
StopTransformJob w
UpdateAction w
UpdateAppImageConfig w
UpdateArtifact w
UpdateCluster w
UpdateClusterSchedulerConfig w
UpdateClusterSoftware w
UpdateCodeRepository w
UpdateComputeQuota w
UpdateContext w
UpdateDeviceFleet w
UpdateDevices w
UpdateDomain w
UpdateEndpoint w
UpdateEndpointWeightsAndCapacities w
UpdateExperiment w
UpdateFeatureGroup w
UpdateFeatureMetadata w
UpdateHub w
UpdateHubContent w
UpdateHubContentReference w
UpdateImage w
UpdateImageVersion w
UpdateInferenceComponent w
UpdateInferenceComponentRuntimeConfig w
UpdateInferenceExperiment w
UpdateMlflowApp w
UpdateMlflowTrackingServer w
UpdateModelCard w
UpdateModelPackage w
UpdateMonitoringAlert w
UpdateMonitoringSchedule w
UpdateNotebookInstance w
UpdateNotebookInstanceLifecycleConfig w
UpdatePartnerApp w
UpdatePipeline w
UpdatePipelineExecution w
UpdatePipelineVersion w
UpdateProject w
UpdateSpace w
UpdateTrainingJob w
UpdateTrial w
UpdateTrialComponent w
UpdateUserProfile w
UpdateWorkforce w
UpdateWorkteam w
DELETE/human-loops/*? DeleteHumanLoop w
GET/human-loops/*? DescribeHumanLoop r
GET/human-loops? ListHumanLoops r
POST/human-loops/stop? StopHumanLoop w
POST/human-loops? StartHumanLoop w
POST/GetDeployments? GetDeployments r
POST/GetDeviceRegistration? GetDeviceRegistration r
POST/SendHeartbeat? SendHeartbeat w
DELETE/FeatureGroup/*? DeleteRecord w
GET/FeatureGroup/*? GetRecord r
POST/BatchGetRecord? BatchGetRecord r
POST/BatchWriteRecord? BatchWriteRecord w
POST/FeatureGroup/*/ListRecords? ListRecords r
POST/FeatureGroup/*/Record? UpdateRecord w
PUT/FeatureGroup/*? PutRecord w
DELETE/earth-observation-jobs/*? DeleteEarthObservationJob w
DELETE/tags/*? UntagResource w
DELETE/vector-enrichment-jobs/*? DeleteVectorEnrichmentJob w
GET/earth-observation-jobs/*? GetEarthObservationJob r
GET/raster-data-collection/*? GetRasterDataCollection r
GET/raster-data-collections? ListRasterDataCollections r
GET/tags/*? ListTagsForResource r
GET/tile/*/*/*? GetTile r
GET/vector-enrichment-jobs/*? GetVectorEnrichmentJob r
POST/earth-observation-jobs/stop? StopEarthObservationJob w
POST/earth-observation-jobs? StartEarthObservationJob w
POST/export-earth-observation-job? ExportEarthObservationJob w
POST/export-vector-enrichment-jobs? ExportVectorEnrichmentJob w
POST/list-earth-observation-jobs? ListEarthObservationJobs r
POST/list-vector-enrichment-jobs? ListVectorEnrichmentJobs r
POST/search-raster-data-collection? SearchRasterDataCollection r
POST/vector-enrichment-jobs/stop? StopVectorEnrichmentJob w
POST/vector-enrichment-jobs? StartVectorEnrichmentJob w
PUT/tags/*? TagResource w
POST/BatchGetMetrics? BatchGetMetrics r
PUT/BatchPutMetrics? BatchPutMetrics w
POST/endpoints/*/async-invocations? InvokeEndpointAsync w
POST/endpoints/*/invocations-response-stream? InvokeEndpointWithResponseStream w
POST/endpoints/*/invocations? InvokeEndpoint w
POST/complete-rollout? CompleteRollout w
POST/sample-with-response-stream? SampleWithResponseStream w
POST/sample? Sample w
POST/update-reward? UpdateReward w
POST/CreateSavingsPlan? CreateSavingsPlan w
POST/DeleteQueuedSavingsPlan? DeleteQueuedSavingsPlan w
POST/DescribeSavingsPlanRates? DescribeSavingsPlanRates r
POST/DescribeSavingsPlans? DescribeSavingsPlans r
POST/DescribeSavingsPlansOfferingRates? DescribeSavingsPlansOfferingRates r
POST/DescribeSavingsPlansOfferings? DescribeSavingsPlansOfferings r
POST/ListTagsForResource? ListTagsForResource r
POST/ReturnSavingsPlan? ReturnSavingsPlan w
POST/TagResource? TagResource w
POST/UntagResource? UntagResource w
DELETE/schedule-groups/*? DeleteScheduleGroup w
DELETE/schedules/*? DeleteSchedule w
DELETE/tags/*? UntagResource w
GET/schedule-groups/*? GetScheduleGroup r
GET/schedule-groups? ListScheduleGroups r
GET/schedules/*? GetSchedule r
GET/schedules? ListSchedules r
GET/tags/*? ListTagsForResource r
POST/schedule-groups/*? CreateScheduleGroup w
POST/schedules/*? CreateSchedule w
POST/tags/*? TagResource w
PUT/schedules/*? UpdateSchedule w
DELETE/tags/*? UntagResource w
DELETE/v1/discoverers/id/*? DeleteDiscoverer w
DELETE/v1/policy? DeleteResourcePolicy w
DELETE/v1/registries/name/*/schemas/name/*/version/*? DeleteSchemaVersion w
DELETE/v1/registries/name/*/schemas/name/*? DeleteSchema w
DELETE/v1/registries/name/*? DeleteRegistry w
GET/tags/*? ListTagsForResource r
GET/v1/discoverers/id/*? DescribeDiscoverer r
GET/v1/discoverers? ListDiscoverers r
GET/v1/policy? GetResourcePolicy r
GET/v1/registries/name/*/schemas/name/*/export? ExportSchema w
GET/v1/registries/name/*/schemas/name/*/language/*/source? GetCodeBindingSource r
GET/v1/registries/name/*/schemas/name/*/language/*? DescribeCodeBinding r
GET/v1/registries/name/*/schemas/name/*/versions? ListSchemaVersions r
GET/v1/registries/name/*/schemas/name/*? DescribeSchema r
GET/v1/registries/name/*/schemas/search? SearchSchemas r
GET/v1/registries/name/*/schemas? ListSchemas r
GET/v1/registries/name/*? DescribeRegistry r
GET/v1/registries? ListRegistries r
POST/tags/*? TagResource w
POST/v1/discover? GetDiscoveredSchema r
POST/v1/discoverers/id/*/start? StartDiscoverer w
POST/v1/discoverers/id/*/stop? StopDiscoverer w
POST/v1/discoverers? CreateDiscoverer w
POST/v1/registries/name/*/schemas/name/*/language/*? PutCodeBinding w
POST/v1/registries/name/*/schemas/name/*? CreateSchema w
POST/v1/registries/name/*? CreateRegistry w
PUT/v1/discoverers/id/*? UpdateDiscoverer w
PUT/v1/policy? PutResourcePolicy w
PUT/v1/registries/name/*/schemas/name/*? UpdateSchema w
PUT/v1/registries/name/*? UpdateRegistry w
BatchDeleteAttributes w
BatchPutAttributes w
CreateDomain w
DeleteAttributes w
DeleteDomain w
DomainMetadata w
GetAttributes r
ListDomains r
PutAttributes w
Select r
BatchGetSecretValue c
CancelRotateSecret w SecretId
CreateSecret w
DeleteResourcePolicy w SecretId
DeleteSecret w SecretId
DescribeSecret r SecretId
GetRandomPassword r
GetResourcePolicy r SecretId
GetSecretValue c SecretId
ListSecretVersionIds r SecretId
ListSecrets r
PutResourcePolicy w SecretId
PutSecretValue w SecretId
RemoveRegionsFromReplication w SecretId
ReplicateSecretToRegions w SecretId
RestoreSecret w SecretId
RotateSecret w SecretId
StopReplicationToReplica w SecretId
TagResource w SecretId
UntagResource w SecretId
UpdateSecret w SecretId
UpdateSecretVersionStage w SecretId
ValidateResourcePolicy w
DELETE/v1/tags/*? UntagResource w
GET/v1/cases/*/get-case? GetCase r
GET/v1/cases/*/get-presigned-url/*? GetCaseAttachmentDownloadUrl c
GET/v1/cases/*/list-investigations? ListInvestigations r
GET/v1/membership/*? GetMembership r
GET/v1/tags/*? ListTagsForResource r
POST/v1/cases/*/close-case? CloseCase w
POST/v1/cases/*/create-comment? CreateCaseComment w
POST/v1/cases/*/feedback/*/send-feedback? SendFeedback w
POST/v1/cases/*/get-presigned-url? GetCaseAttachmentUploadUrl c
POST/v1/cases/*/list-case-edits? ListCaseEdits r
POST/v1/cases/*/list-comments? ListComments r
POST/v1/cases/*/update-case-status? UpdateCaseStatus w
POST/v1/cases/*/update-case? UpdateCase w
POST/v1/cases/*/update-resolver-type? UpdateResolverType w
POST/v1/create-case? CreateCase w
POST/v1/list-cases? ListCases r
POST/v1/membership/*/batch-member-details? BatchGetMemberAccountDetails r
POST/v1/membership? CreateMembership w
POST/v1/memberships? ListMemberships r
POST/v1/tags/*? TagResource w
PUT/v1/cases/*/update-case-comment/*? UpdateCaseComment w
PUT/v1/membership/*/update-membership? UpdateMembership w
PUT/v1/membership/*? CancelMembership w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/AddArtifact? AddArtifact w
POST/BatchCreateSecurityRequirements? BatchCreateSecurityRequirements w
POST/BatchDeleteCodeReviews? BatchDeleteCodeReviews w
POST/BatchDeletePentests? BatchDeletePentests w
POST/BatchDeleteSecurityRequirements? BatchDeleteSecurityRequirements w
POST/BatchDeleteThreatModels? BatchDeleteThreatModels w
POST/BatchGetAgentSpaces? BatchGetAgentSpaces r
POST/BatchGetArtifactMetadata? BatchGetArtifactMetadata r
POST/BatchGetCodeReviewJobTasks? BatchGetCodeReviewJobTasks r
POST/BatchGetCodeReviewJobs? BatchGetCodeReviewJobs r
POST/BatchGetCodeReviews? BatchGetCodeReviews r
POST/BatchGetFindings? BatchGetFindings c
POST/BatchGetPentestJobTasks? BatchGetPentestJobTasks r
POST/BatchGetPentestJobs? BatchGetPentestJobs r
POST/BatchGetPentests? BatchGetPentests r
POST/BatchGetSecurityRequirements? BatchGetSecurityRequirements r
POST/BatchGetTargetDomains? BatchGetTargetDomains r
POST/BatchGetThreatModelJobTasks? BatchGetThreatModelJobTasks r
POST/BatchGetThreatModelJobs? BatchGetThreatModelJobs r
POST/BatchGetThreatModels? BatchGetThreatModels r
POST/BatchGetThreats? BatchGetThreats r
POST/BatchUpdateSecurityRequirements? BatchUpdateSecurityRequirements w
POST/CreateAgentSpace? CreateAgentSpace w
POST/CreateApplication? CreateApplication w
POST/CreateCodeReview? CreateCodeReview w
POST/CreateIntegration? CreateIntegration w
POST/CreateMembership? CreateMembership w
POST/CreatePentest? CreatePentest w
POST/CreatePrivateConnection? CreatePrivateConnection w
POST/CreateSecurityRequirementPack? CreateSecurityRequirementPack w
POST/CreateTargetDomain? CreateTargetDomain w
POST/CreateThreat? CreateThreat w
POST/CreateThreatModel? CreateThreatModel w
POST/DeleteAgentSpace? DeleteAgentSpace w
POST/DeleteApplication? DeleteApplication w
POST/DeleteArtifact? DeleteArtifact w
POST/DeleteIntegration? DeleteIntegration w
POST/DeleteMembership? DeleteMembership w
POST/DeletePrivateConnection? DeletePrivateConnection w
POST/DeleteSecurityRequirementPack? DeleteSecurityRequirementPack w
POST/DeleteTargetDomain? DeleteTargetDomain w
POST/DescribePrivateConnection? DescribePrivateConnection r
POST/GetApplication? GetApplication r
POST/GetArtifact? GetArtifact r
POST/GetIntegration? GetIntegration r
POST/GetSecurityRequirementPack? GetSecurityRequirementPack r
POST/ImportSecurityRequirements? ImportSecurityRequirements w
POST/ListActorMessages? ListActorMessages r
POST/ListAgentSpaces? ListAgentSpaces r
POST/ListApplications? ListApplications r
POST/ListArtifacts? ListArtifacts r
POST/ListCodeReviewJobTasks? ListCodeReviewJobTasks r
POST/ListCodeReviewJobsForCodeReview? ListCodeReviewJobsForCodeReview r
POST/ListCodeReviews? ListCodeReviews r
POST/ListDiscoveredEndpoints? ListDiscoveredEndpoints r
POST/ListFindings? ListFindings r
POST/ListIntegratedResources? ListIntegratedResources r
POST/ListIntegrations? ListIntegrations r
POST/ListMemberships? ListMemberships r
POST/ListPentestJobTasks? ListPentestJobTasks r
POST/ListPentestJobsForPentest? ListPentestJobsForPentest r
POST/ListPentests? ListPentests r
POST/ListPrivateConnections? ListPrivateConnections r
POST/ListSecurityRequirementPacks? ListSecurityRequirementPacks r
POST/ListSecurityRequirements? ListSecurityRequirements r
POST/ListTargetDomains? ListTargetDomains r
POST/ListThreatModelJobTasks? ListThreatModelJobTasks r
POST/ListThreatModelJobs? ListThreatModelJobs r
POST/ListThreatModels? ListThreatModels r
POST/ListThreats? ListThreats r
POST/StartCodeRemediation? StartCodeRemediation w
POST/StartCodeReviewJob? StartCodeReviewJob w
POST/StartPentestJob? StartPentestJob w
POST/StartThreatModelJob? StartThreatModelJob w
POST/StopCodeReviewJob? StopCodeReviewJob w
POST/StopPentestJob? StopPentestJob w
POST/StopThreatModelJob? StopThreatModelJob w
POST/UpdateAgentSpace? UpdateAgentSpace w
POST/UpdateApplication? UpdateApplication w
POST/UpdateCodeReview? UpdateCodeReview w
POST/UpdateFinding? UpdateFinding w
POST/UpdateIntegratedResources? UpdateIntegratedResources w
POST/UpdateIntegration? UpdateIntegration w
POST/UpdatePentest? UpdatePentest w
POST/UpdatePrivateConnectionCertificate? UpdatePrivateConnectionCertificate w
POST/UpdateSecurityRequirementPack? UpdateSecurityRequirementPack w
POST/UpdateTargetDomain? UpdateTargetDomain w
POST/UpdateThreat? UpdateThreat w
POST/UpdateThreatModel? UpdateThreatModel w
POST/VerifyTargetDomain? VerifyTargetDomain w
POST/oauth2/provider/register? InitiateProviderRegistration w
POST/tags/*? TagResource w
DELETE/accounts? DisableSecurityHub w
DELETE/actionTargets/+? DeleteActionTarget w
DELETE/aggregatorv2/delete/+? DeleteAggregatorV2 w
DELETE/automationrulesv2/*? DeleteAutomationRuleV2 w
DELETE/configurationPolicy/*? DeleteConfigurationPolicy w
DELETE/connectors/+? DeleteConnector w
DELETE/connectorsv2/+? DeleteConnectorV2 w
DELETE/findingAggregator/delete/+? DeleteFindingAggregator w
DELETE/hubv2/feature/*? DisableSecurityHubFeatureV2 w
DELETE/hubv2? DisableSecurityHubV2 w
DELETE/insights/+? DeleteInsight w
DELETE/productSubscriptions/+? DisableImportFindingsForProduct w
DELETE/tags/*? UntagResource w
GET/accounts? DescribeHub r
GET/administrator? GetAdministratorAccount r
GET/aggregatorv2/get/+? GetAggregatorV2 r
GET/aggregatorv2/list? ListAggregatorsV2 r
GET/associations? ListStandardsControlAssociations r
GET/automationrules/list? ListAutomationRules r
GET/automationrulesv2/*? GetAutomationRuleV2 r
GET/automationrulesv2/list? ListAutomationRulesV2 r
GET/configurationPolicy/get/*? GetConfigurationPolicy r
GET/configurationPolicy/list? ListConfigurationPolicies r
GET/connectors/+? GetConnector r
GET/connectors? ListConnectors r
GET/connectorsv2/+? GetConnectorV2 r
GET/connectorsv2? ListConnectorsV2 r
GET/findingAggregator/get/+? GetFindingAggregator r
GET/findingAggregator/list? ListFindingAggregators r
GET/hubv2? DescribeSecurityHubV2 r
GET/insights/results/+? GetInsightResults r
GET/invitations/count? GetInvitationsCount r
GET/invitations? ListInvitations r
GET/master? GetMasterAccount r
GET/members? ListMembers r
GET/organization/admin? ListOrganizationAdminAccounts r
GET/organization/configuration? DescribeOrganizationConfiguration r
GET/productSubscriptions? ListEnabledProductsForImport r
GET/products? DescribeProducts r
GET/productsV2? DescribeProductsV2 r
GET/recommendedPolicyV2/*? GetRecommendedPolicyV2 r
GET/securityControl/definition? GetSecurityControlDefinition r
GET/securityControls/definitions? ListSecurityControlDefinitions r
GET/standards/controls/+? DescribeStandardsControls r
GET/standards? DescribeStandards r
GET/tags/*? ListTagsForResource r
PATCH/accounts? UpdateSecurityHubConfiguration w
PATCH/actionTargets/+? UpdateActionTarget w
PATCH/aggregatorv2/update/+? UpdateAggregatorV2 w
PATCH/associations? BatchUpdateStandardsControlAssociations w
PATCH/automationrules/update? BatchUpdateAutomationRules w
PATCH/automationrulesv2/*? UpdateAutomationRuleV2 w
PATCH/configurationPolicy/*? UpdateConfigurationPolicy w
PATCH/connectors/+? UpdateConnector w
PATCH/connectorsv2/+? UpdateConnectorV2 w
PATCH/findingAggregator/update? UpdateFindingAggregator w
PATCH/findings/batchupdate? BatchUpdateFindings w
PATCH/findings? UpdateFindings w
PATCH/findingsv2/batchupdatev2? BatchUpdateFindingsV2 w
PATCH/insights/+? UpdateInsight w
PATCH/securityControl/update? UpdateSecurityControl w
PATCH/standards/control/+? UpdateStandardsControl w
POST/GetRemediationsV2? GetRemediationsV2 r
POST/ListExposuresByRemediationV2? ListExposuresByRemediationV2 r
POST/accounts? EnableSecurityHub w
POST/actionTargets/get? DescribeActionTargets r
POST/actionTargets? CreateActionTarget w
POST/administrator/disassociate? DisassociateFromAdministratorAccount w
POST/administrator? AcceptAdministratorInvitation w
POST/aggregatorv2/create? CreateAggregatorV2 w
POST/associations/batchGet? BatchGetStandardsControlAssociations r
POST/automationrules/create? CreateAutomationRule w
POST/automationrules/delete? BatchDeleteAutomationRules w
POST/automationrules/get? BatchGetAutomationRules r
POST/automationrulesv2/create? CreateAutomationRuleV2 w
POST/configurationPolicy/create? CreateConfigurationPolicy w
POST/configurationPolicyAssociation/associate? StartConfigurationPolicyAssociation w
POST/configurationPolicyAssociation/batchget? BatchGetConfigurationPolicyAssociations r
POST/configurationPolicyAssociation/disassociate? StartConfigurationPolicyDisassociation w
POST/configurationPolicyAssociation/get? GetConfigurationPolicyAssociation r
POST/configurationPolicyAssociation/list? ListConfigurationPolicyAssociations r
POST/connectors? CreateConnector w
POST/connectorsv2/register? RegisterConnectorV2 w
POST/connectorsv2? CreateConnectorV2 w
POST/findingAggregator/create? CreateFindingAggregator w
POST/findingHistory/get? GetFindingHistory r
POST/findings/import? BatchImportFindings w
POST/findings? GetFindings r
POST/findingsTrendsv2? GetFindingsTrendsV2 r
POST/findingsv2/statistics? GetFindingStatisticsV2 r
POST/findingsv2? GetFindingsV2 r
POST/freetrial/statusv2/list? ListFreeTrialStatusesV2 r
POST/hubv2/feature/*? EnableSecurityHubFeatureV2 w
POST/hubv2? EnableSecurityHubV2 w
POST/insights/get? GetInsights r
POST/insights? CreateInsight w
POST/invitations/decline? DeclineInvitations w
POST/invitations/delete? DeleteInvitations w
POST/master/disassociate? DisassociateFromMasterAccount w
POST/master? AcceptInvitation w
POST/members/delete? DeleteMembers w
POST/members/disassociate? DisassociateMembers w
POST/members/get? GetMembers r
POST/members/invite? InviteMembers w
POST/members? CreateMembers w
POST/organization/admin/disable? DisableOrganizationAdminAccount w
POST/organization/admin/enable? EnableOrganizationAdminAccount w
POST/organization/configuration? UpdateOrganizationConfiguration w
POST/productSubscriptions? EnableImportFindingsForProduct w
POST/recommendedPolicyV2/*? GenerateRecommendedPolicyV2 w
POST/resourcesTrendsv2? GetResourcesTrendsV2 r
POST/resourcesv2/statistics? GetResourcesStatisticsV2 r
POST/resourcesv2? GetResourcesV2 r
POST/securityControls/batchGet? BatchGetSecurityControls r
POST/standards/deregister? BatchDisableStandards w
POST/standards/get? GetEnabledStandards r
POST/standards/register? BatchEnableStandards w
POST/tags/*? TagResource w
POST/ticketsv2? CreateTicketV2 w
DELETE/v1/datalake/delegate? DeregisterDataLakeDelegatedAdministrator w
DELETE/v1/datalake/exceptions/subscription? DeleteDataLakeExceptionSubscription w
DELETE/v1/datalake/logsources/custom/*? DeleteCustomLogSource w
DELETE/v1/subscribers/*/notification? DeleteSubscriberNotification w
DELETE/v1/subscribers/*? DeleteSubscriber w
DELETE/v1/tags/*? UntagResource w
GET/v1/datalake/exceptions/subscription? GetDataLakeExceptionSubscription r
GET/v1/datalake/organization/configuration? GetDataLakeOrganizationConfiguration r
GET/v1/datalakes? ListDataLakes r
GET/v1/subscribers/*? GetSubscriber r
GET/v1/subscribers? ListSubscribers r
GET/v1/tags/*? ListTagsForResource r
POST/v1/datalake/delegate? RegisterDataLakeDelegatedAdministrator w
POST/v1/datalake/delete? DeleteDataLake w
POST/v1/datalake/exceptions/subscription? CreateDataLakeExceptionSubscription w
POST/v1/datalake/exceptions? ListDataLakeExceptions r
POST/v1/datalake/logsources/aws/delete? DeleteAwsLogSource w
POST/v1/datalake/logsources/aws? CreateAwsLogSource w
POST/v1/datalake/logsources/custom? CreateCustomLogSource w
POST/v1/datalake/logsources/list? ListLogSources r
POST/v1/datalake/organization/configuration/delete? DeleteDataLakeOrganizationConfiguration w
POST/v1/datalake/organization/configuration? CreateDataLakeOrganizationConfiguration w
POST/v1/datalake/sources? GetDataLakeSources r
POST/v1/datalake? CreateDataLake w
POST/v1/subscribers/*/notification? CreateSubscriberNotification w
POST/v1/subscribers? CreateSubscriber w
POST/v1/tags/*? TagResource w
PUT/v1/datalake/exceptions/subscription? UpdateDataLakeExceptionSubscription w
PUT/v1/datalake? UpdateDataLake w
PUT/v1/subscribers/*/notification? UpdateSubscriberNotification w
PUT/v1/subscribers/*? UpdateSubscriber w
DELETE/applications/*? DeleteApplication w
GET/applications/*/dependencies? ListApplicationDependencies r
GET/applications/*/policy? GetApplicationPolicy r
GET/applications/*/templates/*? GetCloudFormationTemplate c
GET/applications/*/versions? ListApplicationVersions r
GET/applications/*? GetApplication c
GET/applications? ListApplications r
PATCH/applications/*? UpdateApplication w
POST/applications/*/changesets? CreateCloudFormationChangeSet w
POST/applications/*/templates? CreateCloudFormationTemplate w
POST/applications/*/unshare? UnshareApplication w
POST/applications? CreateApplication w
PUT/applications/*/policy? PutApplicationPolicy w
PUT/applications/*/versions/*? CreateApplicationVersion w
AssociateServiceQuotaTemplate w
CreateSupportCase w
DeleteServiceQuotaIncreaseRequestFromTemplate w
DisassociateServiceQuotaTemplate w
GetAWSDefaultServiceQuota r
GetAssociationForServiceQuotaTemplate r
GetAutoManagementConfiguration r
GetQuotaUtilizationReport r
GetRequestedServiceQuotaChange r
GetServiceQuota r
GetServiceQuotaIncreaseRequestFromTemplate r
ListAWSDefaultServiceQuotas r
ListRequestedServiceQuotaChangeHistory r
ListRequestedServiceQuotaChangeHistoryByQuota r
ListServiceQuotaIncreaseRequestsInTemplate r
ListServiceQuotas r
ListServices r
ListTagsForResource r
PutServiceQuotaIncreaseRequestIntoTemplate w
RequestServiceQuotaIncrease w
StartAutoManagement w
StartQuotaUtilizationReport w
StopAutoManagement w
TagResource w
UntagResource w
UpdateAutoManagement w
AcceptPortfolioShare w
AssociateBudgetWithResource w
AssociatePrincipalWithPortfolio w
AssociateProductWithPortfolio w
AssociateServiceActionWithProvisioningArtifact w
AssociateTagOptionWithResource w
BatchAssociateServiceActionWithProvisioningArtifact w
BatchDisassociateServiceActionFromProvisioningArtifact w
CopyProduct w
CreateConstraint w
CreatePortfolio w
CreatePortfolioShare w
CreateProduct w
CreateProvisionedProductPlan w
CreateProvisioningArtifact w
CreateServiceAction w
CreateTagOption w
DeleteConstraint w
DeletePortfolio w
DeletePortfolioShare w
DeleteProduct w
DeleteProvisionedProductPlan w
DeleteProvisioningArtifact w
DeleteServiceAction w
DeleteTagOption w
DescribeConstraint r
DescribeCopyProductStatus r
DescribePortfolio r
DescribePortfolioShareStatus r
DescribePortfolioShares r
DescribeProduct r
DescribeProductAsAdmin r
DescribeProductView r
DescribeProvisionedProduct r
DescribeProvisionedProductPlan r
DescribeProvisioningArtifact r
DescribeProvisioningParameters r
DescribeRecord r
DescribeServiceAction r
DescribeServiceActionExecutionParameters r
DescribeTagOption r
DisableAWSOrganizationsAccess w
DisassociateBudgetFromResource w
DisassociatePrincipalFromPortfolio w
DisassociateProductFromPortfolio w
DisassociateServiceActionFromProvisioningArtifact w
DisassociateTagOptionFromResource w
EnableAWSOrganizationsAccess w
ExecuteProvisionedProductPlan w
ExecuteProvisionedProductServiceAction w
GetAWSOrganizationsAccessStatus r
GetProvisionedProductOutputs r
ImportAsProvisionedProduct w
ListAcceptedPortfolioShares r
ListBudgetsForResource r
ListConstraintsForPortfolio r
ListLaunchPaths r
ListOrganizationPortfolioAccess r
ListPortfolioAccess r
ListPortfolios r
ListPortfoliosForProduct r
ListPrincipalsForPortfolio r
ListProvisionedProductPlans r
ListProvisioningArtifacts r
ListProvisioningArtifactsForServiceAction r
ListRecordHistory r
ListResourcesForTagOption r
ListServiceActions r
ListServiceActionsForProvisioningArtifact r
ListStackInstancesForProvisionedProduct r
ListTagOptions r
NotifyProvisionProductEngineWorkflowResult w
NotifyTerminateProvisionedProductEngineWorkflowResult w
NotifyUpdateProvisionedProductEngineWorkflowResult w
ProvisionProduct w
RejectPortfolioShare w
ScanProvisionedProducts r
SearchProducts r
SearchProductsAsAdmin r
SearchProvisionedProducts r
TerminateProvisionedProduct w
UpdateConstraint w
UpdatePortfolio w
UpdatePortfolioShare w
UpdateProduct w
UpdateProvisionedProduct w
UpdateProvisionedProductProperties w
UpdateProvisioningArtifact w
UpdateServiceAction w
UpdateTagOption w
DELETE/applications/*/attribute-groups/*? DisassociateAttributeGroup w
DELETE/applications/*/resources/*/*? DisassociateResource w
DELETE/applications/*? DeleteApplication w
DELETE/attribute-groups/*? DeleteAttributeGroup w
DELETE/tags/*? UntagResource w
GET/applications/*/attribute-group-details? ListAttributeGroupsForApplication r
GET/applications/*/attribute-groups? ListAssociatedAttributeGroups r
GET/applications/*/resources/*/*? GetAssociatedResource r
GET/applications/*/resources? ListAssociatedResources r
GET/applications/*? GetApplication r
GET/applications? ListApplications r
GET/attribute-groups/*? GetAttributeGroup r
GET/attribute-groups? ListAttributeGroups r
GET/configuration? GetConfiguration r
GET/tags/*? ListTagsForResource r
PATCH/applications/*? UpdateApplication w
PATCH/attribute-groups/*? UpdateAttributeGroup w
POST/applications? CreateApplication w
POST/attribute-groups? CreateAttributeGroup w
POST/sync/*/*? SyncResource w
POST/tags/*? TagResource w
PUT/applications/*/attribute-groups/*? AssociateAttributeGroup w
PUT/applications/*/resources/*/*? AssociateResource w
PUT/configuration? PutConfiguration w
CreateHttpNamespace w
CreatePrivateDnsNamespace w
CreatePublicDnsNamespace w
CreateService w
DeleteNamespace w
DeleteService w
DeleteServiceAttributes w
DeregisterInstance w
DiscoverInstances r
DiscoverInstancesRevision r
GetInstance r
GetInstancesHealthStatus r
GetNamespace r
GetOperation r
GetService r
GetServiceAttributes r
ListInstances r
ListNamespaces r
ListOperations r
ListServices r
ListTagsForResource r
RegisterInstance w
TagResource w
UntagResource w
UpdateHttpNamespace w
UpdateInstanceCustomHealthStatus w
UpdatePrivateDnsNamespace w
UpdatePublicDnsNamespace w
UpdateService w
UpdateServiceAttributes w
CloneReceiptRuleSet w
CreateConfigurationSet w
CreateConfigurationSetEventDestination w
CreateConfigurationSetTrackingOptions w
CreateCustomVerificationEmailTemplate w
CreateReceiptFilter w
CreateReceiptRule w
CreateReceiptRuleSet w
CreateTemplate w
DeleteConfigurationSet w
DeleteConfigurationSetEventDestination w
DeleteConfigurationSetTrackingOptions w
DeleteCustomVerificationEmailTemplate w
DeleteIdentity w
DeleteIdentityPolicy w
DeleteReceiptFilter w
DeleteReceiptRule w
DeleteReceiptRuleSet w
DeleteTemplate w
DeleteVerifiedEmailAddress w
DescribeActiveReceiptRuleSet r
DescribeConfigurationSet r
DescribeReceiptRule r
DescribeReceiptRuleSet r
GetAccountSendingEnabled r
GetCustomVerificationEmailTemplate r
GetIdentityDkimAttributes r
GetIdentityMailFromDomainAttributes r
GetIdentityNotificationAttributes r
GetIdentityPolicies r
GetIdentityVerificationAttributes r
GetSendQuota r
GetSendStatistics r
GetTemplate r
ListConfigurationSets r
ListCustomVerificationEmailTemplates r
ListIdentities r
ListIdentityPolicies r
ListReceiptFilters r
ListReceiptRuleSets r
ListTemplates r
ListVerifiedEmailAddresses r
PutConfigurationSetDeliveryOptions w
PutIdentityPolicy w
ReorderReceiptRuleSet w
SendBounce w
SendBulkTemplatedEmail w
SendCustomVerificationEmail w
SendEmail w
SendRawEmail w
SendTemplatedEmail w
SetActiveReceiptRuleSet w
SetIdentityDkimEnabled w
SetIdentityFeedbackForwardingEnabled w
SetIdentityHeadersInNotificationsEnabled w
SetIdentityMailFromDomain w
SetIdentityNotificationTopic w
SetReceiptRulePosition w
TestRenderTemplate w
UpdateAccountSendingEnabled w
UpdateConfigurationSetEventDestination w
UpdateConfigurationSetReputationMetricsEnabled w
UpdateConfigurationSetSendingEnabled w
UpdateConfigurationSetTrackingOptions w
UpdateCustomVerificationEmailTemplate w
UpdateReceiptRule w
UpdateTemplate w
VerifyDomainDkim w
VerifyDomainIdentity w
VerifyEmailAddress w
VerifyEmailIdentity w
DELETE/v2/email/configuration-sets/*/event-destinations/*? DeleteConfigurationSetEventDestination w
DELETE/v2/email/configuration-sets/*? DeleteConfigurationSet w
DELETE/v2/email/contact-lists/*/contacts/*? DeleteContact w
DELETE/v2/email/contact-lists/*? DeleteContactList w
DELETE/v2/email/custom-verification-email-templates/*? DeleteCustomVerificationEmailTemplate w
DELETE/v2/email/dedicated-ip-pools/*? DeleteDedicatedIpPool w
DELETE/v2/email/identities/*/policies/*? DeleteEmailIdentityPolicy w
DELETE/v2/email/identities/*? DeleteEmailIdentity w
DELETE/v2/email/multi-region-endpoints/*? DeleteMultiRegionEndpoint w
DELETE/v2/email/suppression/addresses/*? DeleteSuppressedDestination w
DELETE/v2/email/tags? UntagResource w
DELETE/v2/email/templates/*? DeleteEmailTemplate w
GET/v2/email/account? GetAccount r
GET/v2/email/configuration-sets/*/event-destinations? GetConfigurationSetEventDestinations r
GET/v2/email/configuration-sets/*? GetConfigurationSet r
GET/v2/email/contact-lists/*/contacts/*? GetContact r
GET/v2/email/contact-lists/*? GetContactList r
GET/v2/email/contact-lists? ListContactLists r
GET/v2/email/custom-verification-email-templates/*? GetCustomVerificationEmailTemplate r
GET/v2/email/custom-verification-email-templates? ListCustomVerificationEmailTemplates r
GET/v2/email/dedicated-ip-pools/*? GetDedicatedIpPool r
GET/v2/email/dedicated-ip-pools? ListDedicatedIpPools r
GET/v2/email/dedicated-ips/*? GetDedicatedIp r
GET/v2/email/dedicated-ips? GetDedicatedIps r
GET/v2/email/deliverability-dashboard/blacklist-report? GetBlacklistReports r
GET/v2/email/deliverability-dashboard/campaigns/*? GetDomainDeliverabilityCampaign r
GET/v2/email/deliverability-dashboard/domains/*/campaigns? ListDomainDeliverabilityCampaigns r
GET/v2/email/deliverability-dashboard/statistics-report/*? GetDomainStatisticsReport r
GET/v2/email/deliverability-dashboard/test-reports/*? GetDeliverabilityTestReport r
GET/v2/email/deliverability-dashboard/test-reports? ListDeliverabilityTestReports r
GET/v2/email/deliverability-dashboard? GetDeliverabilityDashboardOptions r
GET/v2/email/export-jobs/*? GetExportJob c
GET/v2/email/identities/*/policies? GetEmailIdentityPolicies r
GET/v2/email/identities/*? GetEmailIdentity r
GET/v2/email/import-jobs/*? GetImportJob c
GET/v2/email/insights/*? GetMessageInsights r
GET/v2/email/multi-region-endpoints/*? GetMultiRegionEndpoint r
GET/v2/email/multi-region-endpoints? ListMultiRegionEndpoints r
GET/v2/email/reputation/entities/*/*? GetReputationEntity r
GET/v2/email/suppression/addresses/*? GetSuppressedDestination r
GET/v2/email/suppression/addresses? ListSuppressedDestinations r
GET/v2/email/tags? ListTagsForResource r
GET/v2/email/templates/*? GetEmailTemplate r
GET/v2/email/templates? ListEmailTemplates r
POST/v2/email/account/details? PutAccountDetails w
POST/v2/email/configuration-sets/*/event-destinations? CreateConfigurationSetEventDestination w
POST/v2/email/configuration-sets? CreateConfigurationSet w
POST/v2/email/contact-lists/*/contacts/list? ListContacts r
POST/v2/email/contact-lists/*/contacts? CreateContact w
POST/v2/email/contact-lists? CreateContactList w
POST/v2/email/custom-verification-email-templates? CreateCustomVerificationEmailTemplate w
POST/v2/email/dedicated-ip-pools? CreateDedicatedIpPool w
POST/v2/email/deliverability-dashboard/test? CreateDeliverabilityTestReport w
POST/v2/email/email-address-insights? GetEmailAddressInsights r
POST/v2/email/export-jobs? CreateExportJob w
POST/v2/email/identities/*/policies/*? CreateEmailIdentityPolicy w
POST/v2/email/identities? CreateEmailIdentity w
POST/v2/email/identity/certificates/delete? DisassociateEmailIdentityCertificate w
POST/v2/email/identity/certificates/list? ListEmailIdentityCertificates r
POST/v2/email/identity/certificates? AssociateEmailIdentityCertificate w
POST/v2/email/import-jobs/list? ListImportJobs r
POST/v2/email/import-jobs? CreateImportJob w
POST/v2/email/list-configuration-sets? ListConfigurationSets r
POST/v2/email/list-export-jobs? ListExportJobs r
POST/v2/email/list-identities? ListEmailIdentities r
POST/v2/email/metrics/batch? BatchGetMetricData r
POST/v2/email/multi-region-endpoints? CreateMultiRegionEndpoint w
POST/v2/email/outbound-bulk-emails? SendBulkEmail w
POST/v2/email/outbound-custom-verification-emails? SendCustomVerificationEmail w
POST/v2/email/outbound-emails? SendEmail w
POST/v2/email/reputation/entities? ListReputationEntities r
POST/v2/email/resources/tenants/list? ListResourceTenants r
POST/v2/email/tags? TagResource w
POST/v2/email/templates/*/render? TestRenderEmailTemplate w
POST/v2/email/templates? CreateEmailTemplate w
POST/v2/email/tenant/suppression? PutTenantSuppressionAttributes w
POST/v2/email/tenants/delete? DeleteTenant w
POST/v2/email/tenants/get? GetTenant r
POST/v2/email/tenants/list? ListTenants r
POST/v2/email/tenants/resources/delete? DeleteTenantResourceAssociation w
POST/v2/email/tenants/resources/list? ListTenantResources r
POST/v2/email/tenants/resources? CreateTenantResourceAssociation w
POST/v2/email/tenants? CreateTenant w
POST/v2/email/update-configuration-sets? UpdateConfigurationSet w
POST/v2/email/vdm/recommendations? ListRecommendations r
PUT/v2/email/account/dedicated-ips/warmup? PutAccountDedicatedIpWarmupAttributes w
PUT/v2/email/account/pricing-attributes? PutAccountPricingAttributes w
PUT/v2/email/account/sending? PutAccountSendingAttributes w
PUT/v2/email/account/suppression? PutAccountSuppressionAttributes w
PUT/v2/email/account/vdm? PutAccountVdmAttributes w
PUT/v2/email/configuration-sets/*/archiving-options? PutConfigurationSetArchivingOptions w
PUT/v2/email/configuration-sets/*/delivery-options? PutConfigurationSetDeliveryOptions w
PUT/v2/email/configuration-sets/*/event-destinations/*? UpdateConfigurationSetEventDestination w
PUT/v2/email/configuration-sets/*/reputation-options? PutConfigurationSetReputationOptions w
PUT/v2/email/configuration-sets/*/sending? PutConfigurationSetSendingOptions w
PUT/v2/email/configuration-sets/*/suppression-options? PutConfigurationSetSuppressionOptions w
PUT/v2/email/configuration-sets/*/tracking-options? PutConfigurationSetTrackingOptions w
PUT/v2/email/configuration-sets/*/vdm-options? PutConfigurationSetVdmOptions w
PUT/v2/email/contact-lists/*/contacts/*? UpdateContact w
PUT/v2/email/contact-lists/*? UpdateContactList w
PUT/v2/email/custom-verification-email-templates/*? UpdateCustomVerificationEmailTemplate w
PUT/v2/email/dedicated-ip-pools/*/scaling? PutDedicatedIpPoolScalingAttributes w
PUT/v2/email/dedicated-ips/*/pool? PutDedicatedIpInPool w
PUT/v2/email/dedicated-ips/*/warmup? PutDedicatedIpWarmupAttributes w
PUT/v2/email/deliverability-dashboard? PutDeliverabilityDashboardOption w
PUT/v2/email/export-jobs/*/cancel? CancelExportJob w
PUT/v2/email/identities/*/configuration-set? PutEmailIdentityConfigurationSetAttributes w
PUT/v2/email/identities/*/dkim/signing? PutEmailIdentityDkimSigningAttributes w
PUT/v2/email/identities/*/dkim? PutEmailIdentityDkimAttributes w
PUT/v2/email/identities/*/feedback? PutEmailIdentityFeedbackAttributes w
PUT/v2/email/identities/*/mail-from? PutEmailIdentityMailFromAttributes w
PUT/v2/email/identities/*/policies/*? UpdateEmailIdentityPolicy w
PUT/v2/email/reputation/entities/*/*/customer-managed-status? UpdateReputationEntityCustomerManagedStatus w
PUT/v2/email/reputation/entities/*/*/policy? UpdateReputationEntityPolicy w
PUT/v2/email/suppression/addresses? PutSuppressedDestination w
PUT/v2/email/templates/*? UpdateEmailTemplate w
AssociateDRTLogBucket w
AssociateDRTRole w
AssociateHealthCheck w
AssociateProactiveEngagementDetails w
CreateProtection w
CreateProtectionGroup w
CreateSubscription w
DeleteProtection w
DeleteProtectionGroup w
DeleteSubscription w
DescribeAttack r
DescribeAttackStatistics r
DescribeDRTAccess r
DescribeEmergencyContactSettings r
DescribeProtection r
DescribeProtectionGroup r
DescribeSubscription r
DisableApplicationLayerAutomaticResponse w
DisableProactiveEngagement w
DisassociateDRTLogBucket w
DisassociateDRTRole w
DisassociateHealthCheck w
EnableApplicationLayerAutomaticResponse w
EnableProactiveEngagement w
GetSubscriptionState r
ListAttacks r
ListProtectionGroups r
ListProtections r
ListResourcesInProtectionGroup r
ListTagsForResource r
TagResource w
UntagResource w
UpdateApplicationLayerAutomaticResponse w
UpdateEmergencyContactSettings w
UpdateProtectionGroup w
UpdateSubscription w
DELETE/signing-profiles/*/permissions/*? RemoveProfilePermission w
DELETE/signing-profiles/*? CancelSigningProfile w
DELETE/tags/*? UntagResource w
GET/revocations? GetRevocationStatus r
GET/signing-jobs/*? DescribeSigningJob r
GET/signing-jobs? ListSigningJobs r
GET/signing-platforms/*? GetSigningPlatform r
GET/signing-platforms? ListSigningPlatforms r
GET/signing-profiles/*/permissions? ListProfilePermissions r
GET/signing-profiles/*? GetSigningProfile r
GET/signing-profiles? ListSigningProfiles r
GET/tags/*? ListTagsForResource r
POST/signing-jobs/with-payload? SignPayload w
POST/signing-jobs? StartSigningJob w
POST/signing-profiles/*/permissions? AddProfilePermission w
POST/tags/*? TagResource w
PUT/signing-jobs/*/revoke? RevokeSignature w
PUT/signing-profiles/*/revoke? RevokeSigningProfile w
PUT/signing-profiles/*? PutSigningProfile w
GET/revocations? GetRevocationStatus r
POST/delete-console-authorization-configuration? DeleteConsoleAuthorizationConfiguration w
POST/delete-resource-permission-statement? DeleteResourcePermissionStatement w
POST/get-console-authorization-configuration? GetConsoleAuthorizationConfiguration r
POST/get-resource-policy? GetResourcePolicy r
POST/list-resource-permission-statements? ListResourcePermissionStatements r
POST/put-console-authorization-configuration? PutConsoleAuthorizationConfiguration w
POST/put-resource-permission-statement? PutResourcePermissionStatement w
POST/v1/introspect?x-amz-client-auth-method=iam IntrospectOAuth2TokenWithIAM w
POST/v1/revoke?x-amz-client-auth-method=iam RevokeOAuth2TokenWithIAM w
POST/v1/token? CreateOAuth2Token w
POST/v1/token?x-amz-client-auth-method=iam CreateOAuth2TokenWithIAM w
POST/v2/GetExport? GetExport r
POST/v2/ListExports? ListExports r
POST/v2/StartDomainExport? StartDomainExport w
DELETE/v1/sms-voice/configuration-sets/*/event-destinations/*? DeleteConfigurationSetEventDestination w
DELETE/v1/sms-voice/configuration-sets/*? DeleteConfigurationSet w
GET/v1/sms-voice/configuration-sets/*/event-destinations? GetConfigurationSetEventDestinations r
GET/v1/sms-voice/configuration-sets? ListConfigurationSets r
POST/v1/sms-voice/configuration-sets/*/event-destinations? CreateConfigurationSetEventDestination w
POST/v1/sms-voice/configuration-sets? CreateConfigurationSet w
POST/v1/sms-voice/voice/message? SendVoiceMessage w
PUT/v1/sms-voice/configuration-sets/*/event-destinations/*? UpdateConfigurationSetEventDestination w
DELETE/tags/*? UntagResource w
GET/executions? ListExecutions r
GET/managed-device/*/resources? ListDeviceResources r
GET/managed-devices? ListDevices r
GET/tags/*? ListTagsForResource r
GET/tasks? ListTasks r
POST/managed-device/*/describe? DescribeDevice r
POST/managed-device/*/resources/ec2/describe? DescribeDeviceEc2Instances r
POST/tags/*? TagResource w
POST/task/*/cancel? CancelTask w
POST/task/*/execution/*? DescribeExecution r
POST/task/*? DescribeTask r
POST/task? CreateTask w
CancelCluster w
CancelJob w
CreateAddress w
CreateCluster w
CreateJob w
CreateLongTermPricing w
CreateReturnShippingLabel w
DescribeAddress r
DescribeAddresses r
DescribeCluster r
DescribeJob c
DescribeReturnShippingLabel c
GetJobManifest c
GetJobUnlockCode c
GetSnowballUsage r
GetSoftwareUpdates c
ListClusterJobs r
ListClusters r
ListCompatibleImages r
ListJobs r
ListLongTermPricing r
ListPickupLocations r
ListServiceVersions r
UpdateCluster w
UpdateJob w
UpdateJobShipmentState w
UpdateLongTermPricing w
AddPermission w
CheckIfPhoneNumberIsOptedOut r
ConfirmSubscription w
CreatePlatformApplication w
CreatePlatformEndpoint w
CreateSMSSandboxPhoneNumber w
CreateTopic w
DeleteEndpoint w
DeletePlatformApplication w
DeleteSMSSandboxPhoneNumber w
DeleteTopic w
GetDataProtectionPolicy r
GetEndpointAttributes r
GetPlatformApplicationAttributes r
GetSMSAttributes r
GetSMSSandboxAccountStatus r
GetSubscriptionAttributes r
GetTopicAttributes r
ListEndpointsByPlatformApplication r
ListOriginationNumbers r
ListPhoneNumbersOptedOut r
ListPlatformApplications r
ListSMSSandboxPhoneNumbers r
ListSubscriptions r
ListSubscriptionsByTopic r
ListTagsForResource r
ListTopics r
OptInPhoneNumber w
Publish w
PublishBatch w
PutDataProtectionPolicy w
RemovePermission w
SetEndpointAttributes w
SetPlatformApplicationAttributes w
SetSMSAttributes w
SetSubscriptionAttributes w
SetTopicAttributes w
Subscribe w
TagResource w
Unsubscribe w
UntagResource w
VerifySMSSandboxPhoneNumber w
DELETE/v1/whatsapp/flow? DeleteWhatsAppFlow w
DELETE/v1/whatsapp/media? DeleteWhatsAppMessageMedia w
DELETE/v1/whatsapp/template? DeleteWhatsAppMessageTemplate w
DELETE/v1/whatsapp/waba/disassociate? DisassociateWhatsAppBusinessAccount w
GET/v1/tags/list? ListTagsForResource r
GET/v1/whatsapp/business-public-key? GetWhatsAppBusinessPublicKey r
GET/v1/whatsapp/flow/assets? ListWhatsAppFlowAssets c
GET/v1/whatsapp/flow/list? ListWhatsAppFlows r
GET/v1/whatsapp/flow/preview? GetWhatsAppFlowPreview c
GET/v1/whatsapp/flow? GetWhatsAppFlow r
GET/v1/whatsapp/template/list? ListWhatsAppMessageTemplates r
GET/v1/whatsapp/template? GetWhatsAppMessageTemplate r
GET/v1/whatsapp/waba/details? GetLinkedWhatsAppBusinessAccount r
GET/v1/whatsapp/waba/list? ListLinkedWhatsAppBusinessAccounts r
GET/v1/whatsapp/waba/phone/details? GetLinkedWhatsAppBusinessAccountPhoneNumber r
POST/v1/tags/tag-resource? TagResource w
POST/v1/tags/untag-resource? UntagResource w
POST/v1/whatsapp/call/event? SendWhatsAppCallEvent w
POST/v1/whatsapp/call/permission/get? GetWhatsAppCallPermission r
POST/v1/whatsapp/flow/assets/update? UpdateWhatsAppFlowAssets w
POST/v1/whatsapp/flow/create? CreateWhatsAppFlow w
POST/v1/whatsapp/flow/deprecate? DeprecateWhatsAppFlow w
POST/v1/whatsapp/flow/publish? PublishWhatsAppFlow w
POST/v1/whatsapp/flow/update? UpdateWhatsAppFlow w
POST/v1/whatsapp/media/get? GetWhatsAppMessageMedia w
POST/v1/whatsapp/media? PostWhatsAppMessageMedia w
POST/v1/whatsapp/send? SendWhatsAppMessage w
POST/v1/whatsapp/signup? AssociateWhatsAppBusinessAccount w
POST/v1/whatsapp/template/create? CreateWhatsAppMessageTemplateFromLibrary w
POST/v1/whatsapp/template/library? ListWhatsAppTemplateLibrary r
POST/v1/whatsapp/template/media? CreateWhatsAppMessageTemplateMedia w
POST/v1/whatsapp/template/put? CreateWhatsAppMessageTemplate w
POST/v1/whatsapp/template? UpdateWhatsAppMessageTemplate w
POST/v1/whatsapp/waba/dataset/events? SendWhatsAppConversionEvent w
POST/v1/whatsapp/waba/dataset? CreateWhatsAppDataset w
PUT/v1/whatsapp/business-public-key? PutWhatsAppBusinessPublicKey w
PUT/v1/whatsapp/waba/eventdestinations? PutWhatsAppBusinessAccountEventDestinations w
PUT/v1/whatsapp/waba/phone? UpdateLinkedWhatsAppBusinessAccountPhoneNumber w
AddPermission w QueueUrl
CancelMessageMoveTask w
ChangeMessageVisibility w QueueUrl
ChangeMessageVisibilityBatch w QueueUrl
CreateQueue w
DeleteMessage w QueueUrl
DeleteMessageBatch w QueueUrl
DeleteQueue w QueueUrl
GetQueueAttributes r QueueUrl
GetQueueUrl r
ListDeadLetterSourceQueues r QueueUrl
ListMessageMoveTasks r
ListQueueTags r QueueUrl
ListQueues r
PurgeQueue w QueueUrl
ReceiveMessage w QueueUrl
RemovePermission w QueueUrl
SendMessage w QueueUrl
SendMessageBatch w QueueUrl
SetQueueAttributes w QueueUrl
StartMessageMoveTask w
TagQueue w QueueUrl
UntagQueue w QueueUrl
AddTagsToResource w
AssociateOpsItemRelatedItem w
CancelCommand w
CancelMaintenanceWindowExecution w
CreateActivation w
CreateAssociation w Name
CreateAssociationBatch w
CreateCloudConnector w
CreateDocument w Name
CreateMaintenanceWindow w Name
CreateOpsItem w
CreateOpsMetadata w
CreatePatchBaseline w Name
CreateResourceDataSync w
DeleteActivation w
DeleteAssociation w
DeleteCloudConnector w
DeleteDocument w Name
DeleteInventory w
DeleteMaintenanceWindow w
DeleteOpsItem w
DeleteOpsMetadata w
DeleteParameter w Name
DeleteParameters w
DeletePatchBaseline w
DeleteResourceDataSync w
DeleteResourcePolicy w
DeregisterManagedInstance w
DeregisterPatchBaselineForPatchGroup w
DeregisterTargetFromMaintenanceWindow w
DeregisterTaskFromMaintenanceWindow w
DescribeActivations r
DescribeAssociation r
DescribeAssociationExecutionTargets r
DescribeAssociationExecutions r
DescribeAutomationExecutions r
DescribeAutomationStepExecutions r
DescribeAvailablePatches r
DescribeDocument r Name
DescribeDocumentPermission r Name
DescribeEffectiveInstanceAssociations r
DescribeEffectivePatchesForPatchBaseline r
DescribeInstanceAssociationsStatus r
DescribeInstanceInformation r
DescribeInstancePatchStates r
DescribeInstancePatchStatesForPatchGroup r
DescribeInstancePatches r
DescribeInstanceProperties r
DescribeInventoryDeletions r
DescribeMaintenanceWindowExecutionTaskInvocations r
DescribeMaintenanceWindowExecutionTasks r
DescribeMaintenanceWindowExecutions r
DescribeMaintenanceWindowSchedule r
DescribeMaintenanceWindowTargets r
DescribeMaintenanceWindowTasks r
DescribeMaintenanceWindows r
DescribeMaintenanceWindowsForTarget r
DescribeOpsItems r
DescribeParameters r
DescribePatchBaselines r
DescribePatchGroupState r
DescribePatchGroups r
DescribePatchProperties r
DescribeSessions r
DisassociateOpsItemRelatedItem w
GetAccessToken c
GetAutomationExecution r
GetCalendarState r
GetCloudConnector r
GetCommandInvocation r
GetConnectionStatus r
GetDefaultPatchBaseline r
GetDeployablePatchSnapshotForInstance c
GetDocument r Name
GetExecutionPreview r
GetInventory r
GetInventorySchema r
GetMaintenanceWindow r
GetMaintenanceWindowExecution r
GetMaintenanceWindowExecutionTask r
GetMaintenanceWindowExecutionTaskInvocation r
GetMaintenanceWindowTask r
GetOpsItem r
GetOpsMetadata r
GetOpsSummary r
GetParameter r Name WithDecryption
GetParameterHistory r Name WithDecryption
GetParameters r  WithDecryption
GetParametersByPath r  WithDecryption
GetPatchBaseline r
GetPatchBaselineForPatchGroup r
GetResourcePolicies r
GetServiceSetting r
LabelParameterVersion w Name
ListAssociationVersions r
ListAssociations r
ListCloudConnectors r
ListCommandInvocations r
ListCommands r
ListComplianceItems r
ListComplianceSummaries r
ListDocumentMetadataHistory r Name
ListDocumentVersions r Name
ListDocuments r
ListInventoryEntries r
ListNodes r
ListNodesSummary r
ListOpsItemEvents r
ListOpsItemRelatedItems r
ListOpsMetadata r
ListResourceComplianceSummaries r
ListResourceDataSync r
ListTagsForResource r
ModifyDocumentPermission w Name
PutComplianceItems w
PutInventory w
PutParameter w Name
PutResourcePolicy w
RegisterDefaultPatchBaseline w
RegisterPatchBaselineForPatchGroup w
RegisterTargetWithMaintenanceWindow w
RegisterTaskWithMaintenanceWindow w
RemoveTagsFromResource w
ResetServiceSetting w
ResumeSession w
SendAutomationSignal w
SendCommand w
StartAccessRequest w
StartAssociationsOnce w
StartAutomationExecution w
StartChangeRequestExecution w
StartExecutionPreview w
StartSession w
StopAutomationExecution w
TerminateSession w
UnlabelParameterVersion w Name
UpdateAssociation w
UpdateAssociationStatus w Name
UpdateCloudConnector w
UpdateDocument w Name
UpdateDocumentDefaultVersion w Name
UpdateDocumentMetadata w Name
UpdateMaintenanceWindow w
UpdateMaintenanceWindowTarget w
UpdateMaintenanceWindowTask w
UpdateManagedInstanceRole w
UpdateOpsItem w
UpdateOpsMetadata w
UpdatePatchBaseline w
UpdateResourceDataSync w
UpdateServiceSetting w
ValidateCloudConnector w
AcceptPage w
ActivateContactChannel w
CreateContact w
CreateContactChannel w
CreateRotation w
CreateRotationOverride w
DeactivateContactChannel w
DeleteContact w
DeleteContactChannel w
DeleteRotation w
DeleteRotationOverride w
DescribeEngagement r
DescribePage r
GetContact r
GetContactChannel r
GetContactPolicy r
GetRotation r
GetRotationOverride r
ListContactChannels r
ListContacts r
ListEngagements r
ListPageReceipts r
ListPageResolutions r
ListPagesByContact r
ListPagesByEngagement r
ListPreviewRotationShifts r
ListRotationOverrides r
ListRotationShifts r
ListRotations r
ListTagsForResource r
PutContactPolicy w
SendActivationCode w
StartEngagement w
StopEngagement w
TagResource w
UntagResource w
UpdateContact w
UpdateContactChannel w
UpdateRotation w
POST/DeleteConnectionRecordingPreferences? DeleteConnectionRecordingPreferences w
POST/GetConnectionRecordingPreferences? GetConnectionRecordingPreferences r
POST/UpdateConnectionRecordingPreferences? UpdateConnectionRecordingPreferences w
DELETE/tags/*? UntagResource w
GET/getIncidentRecord? GetIncidentRecord r
GET/getReplicationSet? GetReplicationSet r
GET/getResponsePlan? GetResponsePlan r
GET/getTimelineEvent? GetTimelineEvent r
GET/tags/*? ListTagsForResource r
POST/batchGetIncidentFindings? BatchGetIncidentFindings r
POST/createReplicationSet? CreateReplicationSet w
POST/createResponsePlan? CreateResponsePlan w
POST/createTimelineEvent? CreateTimelineEvent w
POST/deleteIncidentRecord? DeleteIncidentRecord w
POST/deleteReplicationSet? DeleteReplicationSet w
POST/deleteResourcePolicy? DeleteResourcePolicy w
POST/deleteResponsePlan? DeleteResponsePlan w
POST/deleteTimelineEvent? DeleteTimelineEvent w
POST/getResourcePolicies? GetResourcePolicies r
POST/listIncidentFindings? ListIncidentFindings r
POST/listIncidentRecords? ListIncidentRecords r
POST/listRelatedItems? ListRelatedItems r
POST/listReplicationSets? ListReplicationSets r
POST/listResponsePlans? ListResponsePlans r
POST/listTimelineEvents? ListTimelineEvents r
POST/putResourcePolicy? PutResourcePolicy w
POST/startIncident? StartIncident w
POST/tags/*? TagResource w
POST/updateDeletionProtection? UpdateDeletionProtection w
POST/updateIncidentRecord? UpdateIncidentRecord w
POST/updateRelatedItems? UpdateRelatedItems w
POST/updateReplicationSet? UpdateReplicationSet w
POST/updateResponsePlan? UpdateResponsePlan w
POST/updateTimelineEvent? UpdateTimelineEvent w
DELETE/configurationManager/*? DeleteConfigurationManager w
DELETE/tags/*? UntagResource w
GET/configurationManager/*? GetConfigurationManager r
GET/getConfiguration/*? GetConfiguration r
GET/listQuickSetupTypes? ListQuickSetupTypes r
GET/serviceSettings? GetServiceSettings r
GET/tags/*? ListTagsForResource r
POST/configurationManager? CreateConfigurationManager w
POST/listConfigurationManagers? ListConfigurationManagers r
POST/listConfigurations? ListConfigurations r
PUT/configurationDefinition/*/*? UpdateConfigurationDefinition w
PUT/configurationManager/*? UpdateConfigurationManager w
PUT/serviceSettings? UpdateServiceSettings w
PUT/tags/*? TagResource w
DELETE/tags/*? UntagResource w
GET/tags/*? ListTagsForResource r
POST/delete-resource-permission? DeleteResourcePermission w
POST/deregister-application? DeregisterApplication w
POST/get-application? GetApplication r
POST/get-component? GetComponent r
POST/get-configuration-check-operation? GetConfigurationCheckOperation r
POST/get-database? GetDatabase r
POST/get-operation? GetOperation r
POST/get-resource-permission? GetResourcePermission w
POST/list-applications? ListApplications r
POST/list-components? ListComponents r
POST/list-configuration-check-definitions? ListConfigurationCheckDefinitions r
POST/list-configuration-check-operations? ListConfigurationCheckOperations r
POST/list-databases? ListDatabases r
POST/list-operation-events? ListOperationEvents r
POST/list-operations? ListOperations r
POST/list-sub-check-results? ListSubCheckResults r
POST/list-sub-check-rule-results? ListSubCheckRuleResults r
POST/put-resource-permission? PutResourcePermission w
POST/register-application? RegisterApplication w
POST/start-application-refresh? StartApplicationRefresh w
POST/start-application? StartApplication w
POST/start-configuration-checks? StartConfigurationChecks w
POST/stop-application? StopApplication w
POST/tags/*? TagResource w
POST/update-application-settings? UpdateApplicationSettings w
GET/assignment/accounts? ListAccounts r
GET/assignment/roles? ListAccountRoles r
GET/federation/credentials? GetRoleCredentials c
POST/logout? Logout w
AddRegion w
AttachCustomerManagedPolicyReferenceToPermissionSet w
AttachManagedPolicyToPermissionSet w
CreateAccountAssignment w
CreateApplication w
CreateApplicationAssignment w
CreateInstance w
CreateInstanceAccessControlAttributeConfiguration w
CreatePermissionSet w
CreateTrustedTokenIssuer w
DeleteAccountAssignment w
DeleteApplication w
DeleteApplicationAccessScope w
DeleteApplicationAssignment w
DeleteApplicationAuthenticationMethod w
DeleteApplicationGrant w
DeleteInlinePolicyFromPermissionSet w
DeleteInstance w
DeleteInstanceAccessControlAttributeConfiguration w
DeletePermissionSet w
DeletePermissionsBoundaryFromPermissionSet w
DeleteTrustedTokenIssuer w
DescribeAccountAssignmentCreationStatus r
DescribeAccountAssignmentDeletionStatus r
DescribeApplication r
DescribeApplicationAssignment r
DescribeApplicationProvider r
DescribeInstance r
DescribeInstanceAccessControlAttributeConfiguration r
DescribePermissionSet r
DescribePermissionSetProvisioningStatus r
DescribeRegion r
DescribeTrustedTokenIssuer r
DetachCustomerManagedPolicyReferenceFromPermissionSet w
DetachManagedPolicyFromPermissionSet w
GetApplicationAccessScope r
GetApplicationAssignmentConfiguration r
GetApplicationAuthenticationMethod r
GetApplicationGrant r
GetApplicationSessionConfiguration r
GetInlinePolicyForPermissionSet r
GetPermissionsBoundaryForPermissionSet r
ListAccountAssignmentCreationStatus r
ListAccountAssignmentDeletionStatus r
ListAccountAssignments r
ListAccountAssignmentsForPrincipal r
ListAccountsForProvisionedPermissionSet r
ListApplicationAccessScopes r
ListApplicationAssignments r
ListApplicationAssignmentsForPrincipal r
ListApplicationAuthenticationMethods r
ListApplicationGrants r
ListApplicationProviders r
ListApplications r
ListCustomerManagedPolicyReferencesInPermissionSet r
ListInstances r
ListManagedPoliciesInPermissionSet r
ListPermissionSetProvisioningStatus r
ListPermissionSets r
ListPermissionSetsProvisionedToAccount r
ListRegions r
ListTagsForResource r
ListTrustedTokenIssuers r
ProvisionPermissionSet w
PutApplicationAccessScope w
PutApplicationAssignmentConfiguration w
PutApplicationAuthenticationMethod w
PutApplicationGrant w
PutApplicationSessionConfiguration w
PutInlinePolicyToPermissionSet w
PutPermissionsBoundaryToPermissionSet w
RemoveRegion w
TagResource w
UntagResource w
UpdateApplication w
UpdateInstance w
UpdateInstanceAccessControlAttributeConfiguration w
UpdatePermissionSet w
UpdateTrustedTokenIssuer w
POST/client/register? RegisterClient w
POST/device_authorization? StartDeviceAuthorization w
POST/token? CreateToken w
POST/token?aws_iam=t CreateTokenWithIAM w
CreateActivity w
CreateStateMachine w
CreateStateMachineAlias w
DeleteActivity w
DeleteStateMachine w stateMachineArn
DeleteStateMachineAlias w
DeleteStateMachineVersion w
DescribeActivity r
DescribeExecution r
DescribeMapRun r
DescribeStateMachine r stateMachineArn
DescribeStateMachineAlias r
DescribeStateMachineForExecution r
GetActivityTask w
GetExecutionHistory r
ListActivities r
ListExecutions r
ListMapRuns r
ListStateMachineAliases r stateMachineArn
ListStateMachineVersions r stateMachineArn
ListStateMachines r
ListTagsForResource r
PublishStateMachineVersion w stateMachineArn
RedriveExecution w
SendTaskFailure w
SendTaskHeartbeat w
SendTaskSuccess w
StartExecution w stateMachineArn
StartSyncExecution w stateMachineArn
StopExecution w
TagResource w
TestState w
UntagResource w
UpdateMapRun w
UpdateStateMachine w stateMachineArn
UpdateStateMachineAlias w
ValidateStateMachineDefinition r
ActivateGateway w
AddCache w
AddTagsToResource w
AddUploadBuffer w
AddWorkingStorage w
AssignTapePool w
AssociateFileSystem w
AttachVolume w
CancelArchival w
CancelCacheReport w
CancelRetrieval w
CreateCachediSCSIVolume w
CreateNFSFileShare w
CreateSMBFileShare w
CreateSnapshot w
CreateSnapshotFromVolumeRecoveryPoint w
CreateStorediSCSIVolume w
CreateTapePool w
CreateTapeWithBarcode w
CreateTapes w
DeleteAutomaticTapeCreationPolicy w
DeleteBandwidthRateLimit w
DeleteCacheReport w
DeleteChapCredentials w
DeleteFileShare w
DeleteGateway w
DeleteSnapshotSchedule w
DeleteTape w
DeleteTapeArchive w
DeleteTapePool w
DeleteVolume w
DescribeAvailabilityMonitorTest r
DescribeBandwidthRateLimit r
DescribeBandwidthRateLimitSchedule r
DescribeCache r
DescribeCacheReport r
DescribeCachediSCSIVolumes r
DescribeChapCredentials c
DescribeFileSystemAssociations r
DescribeGatewayInformation r
DescribeMaintenanceStartTime r
DescribeNFSFileShares r
DescribeSMBFileShares r
DescribeSMBSettings r
DescribeSnapshotSchedule r
DescribeStorediSCSIVolumes r
DescribeTapeArchives r
DescribeTapeRecoveryPoints r
DescribeTapes r
DescribeUploadBuffer r
DescribeVTLDevices r
DescribeWorkingStorage r
DetachVolume w
DisableGateway w
DisassociateFileSystem w
EvictFilesFailingUpload w
JoinDomain w
ListAutomaticTapeCreationPolicies r
ListCacheReports r
ListFileShares r
ListFileSystemAssociations r
ListGateways r
ListLocalDisks r
ListTagsForResource r
ListTapePools r
ListTapes r
ListVolumeInitiators r
ListVolumeRecoveryPoints r
ListVolumes r
NotifyWhenUploaded w
RefreshCache w
RemoveTagsFromResource w
ResetCache w
RetrieveTapeArchive w
RetrieveTapeRecoveryPoint w
SetLocalConsolePassword w
SetSMBGuestPassword w
ShutdownGateway w
StartAvailabilityMonitorTest w
StartCacheReport w
StartGateway w
UpdateAutomaticTapeCreationPolicy w
UpdateBandwidthRateLimit w
UpdateBandwidthRateLimitSchedule w
UpdateChapCredentials w
UpdateFileSystemAssociation w
UpdateGatewayInformation w
UpdateGatewaySoftwareNow w
UpdateMaintenanceStartTime w
UpdateNFSFileShare w
UpdateSMBFileShare w
UpdateSMBFileShareVisibility w
UpdateSMBLocalGroups w
UpdateSMBSecurityStrategy w
UpdateSnapshotSchedule w
UpdateVTLDeviceType w
AssumeRole c RoleArn
AssumeRoleWithSAML c RoleArn
AssumeRoleWithWebIdentity c RoleArn
AssumeRoot c
DecodeAuthorizationMessage w
GetAccessKeyInfo r
GetCallerIdentity r
GetDelegatedAccessToken c
GetFederationToken c
GetSessionToken c
GetWebIdentityToken c
DELETE/api/data-integration/instance/*/data-integration-flows/*? DeleteDataIntegrationFlow w
DELETE/api/datalake/instance/*/namespaces/*/datasets/*? DeleteDataLakeDataset w
DELETE/api/datalake/instance/*/namespaces/*? DeleteDataLakeNamespace w
DELETE/api/instance/*? DeleteInstance w
DELETE/api/tags/*? UntagResource w
GET/api-data/data-integration/instance/*/data-integration-events/*? GetDataIntegrationEvent r
GET/api-data/data-integration/instance/*/data-integration-events? ListDataIntegrationEvents r
GET/api-data/data-integration/instance/*/data-integration-flows/*/executions/*? GetDataIntegrationFlowExecution r
GET/api-data/data-integration/instance/*/data-integration-flows/*/executions? ListDataIntegrationFlowExecutions r
GET/api/configuration/instances/*/bill-of-materials-import-jobs/*? GetBillOfMaterialsImportJob r
GET/api/data-integration/instance/*/data-integration-flows/*? GetDataIntegrationFlow r
GET/api/data-integration/instance/*/data-integration-flows? ListDataIntegrationFlows r
GET/api/datalake/instance/*/namespaces/*/datasets/*? GetDataLakeDataset r
GET/api/datalake/instance/*/namespaces/*/datasets? ListDataLakeDatasets r
GET/api/datalake/instance/*/namespaces/*? GetDataLakeNamespace r
GET/api/datalake/instance/*/namespaces? ListDataLakeNamespaces r
GET/api/instance/*? GetInstance r
GET/api/instance? ListInstances r
GET/api/tags/*? ListTagsForResource r
PATCH/api/data-integration/instance/*/data-integration-flows/*? UpdateDataIntegrationFlow w
PATCH/api/datalake/instance/*/namespaces/*/datasets/*? UpdateDataLakeDataset w
PATCH/api/datalake/instance/*/namespaces/*? UpdateDataLakeNamespace w
PATCH/api/instance/*? UpdateInstance w
POST/api-data/data-integration/instance/*/data-integration-events? SendDataIntegrationEvent w
POST/api/configuration/instances/*/bill-of-materials-import-jobs? CreateBillOfMaterialsImportJob w
POST/api/instance? CreateInstance w
POST/api/tags/*? TagResource w
PUT/api/data-integration/instance/*/data-integration-flows/*? CreateDataIntegrationFlow w
PUT/api/datalake/instance/*/namespaces/*/datasets/*? CreateDataLakeDataset w
PUT/api/datalake/instance/*/namespaces/*? CreateDataLakeNamespace w
AddAttachmentsToSet w
AddCommunicationToCase w
CompleteAttachmentUpload w
CreateCase w
DescribeAttachment r
DescribeAttachmentUploadStatus r
DescribeCases r
DescribeCommunications r
DescribeCreateCaseOptions r
DescribeServices r
DescribeSeverityLevels r
DescribeSupportedLanguages r
DescribeTrustedAdvisorCheckRefreshStatuses r
DescribeTrustedAdvisorCheckResult r
DescribeTrustedAdvisorCheckSummaries r
DescribeTrustedAdvisorChecks r
GetAttachmentDownloadLink c
GetAttachmentUploadLinks c
RefreshTrustedAdvisorCheck w
ResolveCase w
POST/control/create-slack-channel-configuration? CreateSlackChannelConfiguration w
POST/control/delete-account-alias? DeleteAccountAlias w
POST/control/delete-slack-channel-configuration? DeleteSlackChannelConfiguration w
POST/control/delete-slack-workspace-configuration? DeleteSlackWorkspaceConfiguration w
POST/control/get-account-alias? GetAccountAlias r
POST/control/list-slack-channel-configurations? ListSlackChannelConfigurations r
POST/control/list-slack-workspace-configurations? ListSlackWorkspaceConfigurations r
POST/control/put-account-alias? PutAccountAlias w
POST/control/register-slack-workspace-for-organization? RegisterSlackWorkspaceForOrganization w
POST/control/update-slack-channel-configuration? UpdateSlackChannelConfiguration w
DELETE/support-permits/*? DeleteSupportPermit w
DELETE/tags/*? UntagResource w
GET/actions/*? GetAction r
GET/actions? ListActions r
GET/support-permit-requests? ListSupportPermitRequests r
GET/support-permits/*? GetSupportPermit r
GET/support-permits? ListSupportPermits r
GET/tags/*? ListTagsForResource r
POST/support-permits? CreateSupportPermit w
POST/tags/*? TagResource w
PUT/support-permit-requests/*/reject? RejectSupportPermitRequest w
POST/v1/estimated-carbon-emissions-dimension-values? GetEstimatedCarbonEmissionsDimensionValues r
POST/v1/estimated-carbon-emissions? GetEstimatedCarbonEmissions r
POST/v1/estimated-water-allocation-dimension-values? GetEstimatedWaterAllocationDimensionValues r
POST/v1/estimated-water-allocation? GetEstimatedWaterAllocation r
CountClosedWorkflowExecutions r
CountOpenWorkflowExecutions r
CountPendingActivityTasks r
CountPendingDecisionTasks r
DeleteActivityType w
DeleteWorkflowType w
DeprecateActivityType w
DeprecateDomain w
DeprecateWorkflowType w
DescribeActivityType r
DescribeDomain r
DescribeWorkflowExecution r
DescribeWorkflowType r
GetWorkflowExecutionHistory r
ListActivityTypes r
ListClosedWorkflowExecutions r
ListDomains r
ListOpenWorkflowExecutions r
ListTagsForResource r
ListWorkflowTypes r
PollForActivityTask w
PollForDecisionTask w
RecordActivityTaskHeartbeat w
RegisterActivityType w
RegisterDomain w
RegisterWorkflowType w
RequestCancelWorkflowExecution w
RespondActivityTaskCanceled w
RespondActivityTaskCompleted w
RespondActivityTaskFailed w
RespondDecisionTaskCompleted w
SignalWorkflowExecution w
StartWorkflowExecution w
TagResource w
TerminateWorkflowExecution w
UndeprecateActivityType w
UndeprecateDomain w
UndeprecateWorkflowType w
UntagResource w
DELETE/canary/*? DeleteCanary w
DELETE/group/*? DeleteGroup w
DELETE/tags/*? UntagResource w
GET/canary/*? GetCanary r
GET/group/*? GetGroup r
GET/tags/*? ListTagsForResource r
PATCH/canary/*? UpdateCanary w
PATCH/group/*/associate? AssociateResource w
PATCH/group/*/disassociate? DisassociateResource w
POST/canaries/last-run? DescribeCanariesLastRun r
POST/canaries? DescribeCanaries r
POST/canary/*/dry-run/start? StartCanaryDryRun w
POST/canary/*/runs? GetCanaryRuns r
POST/canary/*/start? StartCanary w
POST/canary/*/stop? StopCanary w
POST/canary? CreateCanary w
POST/group/*/resources? ListGroupResources r
POST/group? CreateGroup w
POST/groups? ListGroups r
POST/resource/*/groups? ListAssociatedGroups r
POST/runtime-versions? DescribeRuntimeVersions r
POST/tags/*? TagResource w
POST/BatchDeleteTaxRegistration? BatchDeleteTaxRegistration w
POST/BatchGetTaxExemptions? BatchGetTaxExemptions r
POST/BatchPutTaxRegistration? BatchPutTaxRegistration w
POST/DeleteSupplementalTaxRegistration? DeleteSupplementalTaxRegistration w
POST/DeleteTaxRegistration? DeleteTaxRegistration w
POST/GetTaxExemptionTypes? GetTaxExemptionTypes r
POST/GetTaxInheritance? GetTaxInheritance r
POST/GetTaxRegistration? GetTaxRegistration c
POST/GetTaxRegistrationDocument? GetTaxRegistrationDocument w
POST/ListSupplementalTaxRegistrations? ListSupplementalTaxRegistrations r
POST/ListTaxExemptions? ListTaxExemptions r
POST/ListTaxRegistrations? ListTaxRegistrations c
POST/PutSupplementalTaxRegistration? PutSupplementalTaxRegistration w
POST/PutTaxExemption? PutTaxExemption w
POST/PutTaxInheritance? PutTaxInheritance w
POST/PutTaxRegistration? PutTaxRegistration w
AnalyzeDocument w
AnalyzeExpense w
AnalyzeID w
CreateAdapter w
CreateAdapterVersion w
DeleteAdapter w
DeleteAdapterVersion w
DetectDocumentText w
GetAdapter r
GetAdapterVersion r
GetDocumentAnalysis r
GetDocumentTextDetection r
GetExpenseAnalysis r
GetLendingAnalysis r
GetLendingAnalysisSummary r
ListAdapterVersions r
ListAdapters r
ListTagsForResource r
StartDocumentAnalysis w
StartDocumentTextDetection w
StartExpenseAnalysis w
StartLendingAnalysis w
TagResource w
UntagResource w
UpdateAdapter w
CreateDbBackup w
CreateDbCluster w
CreateDbInstance w
CreateDbParameterGroup w
DeleteDbBackup w
DeleteDbCluster w
DeleteDbInstance w
GetDbBackup r
GetDbCluster r
GetDbInstance r
GetDbParameterGroup r
ListDbBackups r
ListDbClusters r
ListDbInstances r
ListDbInstancesForCluster r
ListDbParameterGroups r
ListTagsForResource r
RebootDbCluster w
RebootDbInstance w
RestoreFromDbBackup w
TagResource w
UntagResource w
UpdateDbCluster w
UpdateDbInstance w
CancelQuery w
CreateScheduledQuery w
DeleteScheduledQuery w
DescribeAccountSettings r
DescribeEndpoints r
DescribeScheduledQuery r
ExecuteScheduledQuery w
ListScheduledQueries r
ListTagsForResource r
PrepareQuery w
Query w
TagResource w
UntagResource w
UpdateAccountSettings w
UpdateScheduledQuery w
CreateBatchLoadTask w
CreateDatabase w
CreateTable w
DeleteDatabase w
DeleteTable w
DescribeBatchLoadTask r
DescribeDatabase r
DescribeEndpoints r
DescribeTable r
ListBatchLoadTasks r
ListDatabases r
ListTables r
ListTagsForResource r
ResumeBatchLoadTask w
TagResource w
UntagResource w
UpdateDatabase w
UpdateTable w
WriteRecords w
DELETE/sol/nsd/v1/ns_descriptors/*? DeleteSolNetworkPackage w
DELETE/sol/nslcm/v1/ns_instances/*? DeleteSolNetworkInstance w
DELETE/sol/vnfpkgm/v1/vnf_packages/*? DeleteSolFunctionPackage w
DELETE/tags/*? UntagResource w
GET/sol/nsd/v1/ns_descriptors/*/nsd? GetSolNetworkPackageDescriptor r
GET/sol/nsd/v1/ns_descriptors/*/nsd_content? GetSolNetworkPackageContent r
GET/sol/nsd/v1/ns_descriptors/*? GetSolNetworkPackage r
GET/sol/nsd/v1/ns_descriptors? ListSolNetworkPackages r
GET/sol/nslcm/v1/ns_instances/*? GetSolNetworkInstance r
GET/sol/nslcm/v1/ns_instances? ListSolNetworkInstances r
GET/sol/nslcm/v1/ns_lcm_op_occs/*? GetSolNetworkOperation r
GET/sol/nslcm/v1/ns_lcm_op_occs? ListSolNetworkOperations r
GET/sol/vnflcm/v1/vnf_instances/*? GetSolFunctionInstance r
GET/sol/vnflcm/v1/vnf_instances? ListSolFunctionInstances r
GET/sol/vnfpkgm/v1/vnf_packages/*/package_content? GetSolFunctionPackageContent r
GET/sol/vnfpkgm/v1/vnf_packages/*/vnfd? GetSolFunctionPackageDescriptor r
GET/sol/vnfpkgm/v1/vnf_packages/*? GetSolFunctionPackage r
GET/sol/vnfpkgm/v1/vnf_packages? ListSolFunctionPackages r
GET/tags/*? ListTagsForResource r
PATCH/sol/nsd/v1/ns_descriptors/*? UpdateSolNetworkPackage w
PATCH/sol/vnfpkgm/v1/vnf_packages/*? UpdateSolFunctionPackage w
POST/sol/nsd/v1/ns_descriptors? CreateSolNetworkPackage w
POST/sol/nslcm/v1/ns_instances/*/instantiate? InstantiateSolNetworkInstance w
POST/sol/nslcm/v1/ns_instances/*/terminate? TerminateSolNetworkInstance w
POST/sol/nslcm/v1/ns_instances/*/update? UpdateSolNetworkInstance w
POST/sol/nslcm/v1/ns_instances? CreateSolNetworkInstance w
POST/sol/nslcm/v1/ns_lcm_op_occs/*/cancel? CancelSolNetworkOperation w
POST/sol/vnfpkgm/v1/vnf_packages? CreateSolFunctionPackage w
POST/tags/*? TagResource w
PUT/sol/nsd/v1/ns_descriptors/*/nsd_content/validate? ValidateSolNetworkPackageContent w
PUT/sol/nsd/v1/ns_descriptors/*/nsd_content? PutSolNetworkPackageContent w
PUT/sol/vnfpkgm/v1/vnf_packages/*/package_content/validate? ValidateSolFunctionPackageContent w
PUT/sol/vnfpkgm/v1/vnf_packages/*/package_content? PutSolFunctionPackageContent w
CreateCallAnalyticsCategory w
CreateLanguageModel w
CreateMedicalVocabulary w
CreateVocabulary w
CreateVocabularyFilter w
DeleteCallAnalyticsCategory w
DeleteCallAnalyticsJob w
DeleteLanguageModel w
DeleteMedicalScribeJob w
DeleteMedicalTranscriptionJob w
DeleteMedicalVocabulary w
DeleteTranscriptionJob w
DeleteVocabulary w
DeleteVocabularyFilter w
DescribeLanguageModel r
GetCallAnalyticsCategory r
GetCallAnalyticsJob c
GetMedicalScribeJob r
GetMedicalTranscriptionJob r
GetMedicalVocabulary c
GetTranscriptionJob c
GetVocabulary c
GetVocabularyFilter c
ListCallAnalyticsCategories r
ListCallAnalyticsJobs r
ListLanguageModels r
ListMedicalScribeJobs r
ListMedicalTranscriptionJobs r
ListMedicalVocabularies r
ListTagsForResource r
ListTranscriptionJobs r
ListVocabularies r
ListVocabularyFilters r
StartCallAnalyticsJob w
StartMedicalScribeJob w
StartMedicalTranscriptionJob w
StartTranscriptionJob w
TagResource w
UntagResource w
UpdateCallAnalyticsCategory w
UpdateLanguageModel w
UpdateMedicalVocabulary w
UpdateVocabulary w
UpdateVocabularyFilter w
CreateAccess w
CreateAgreement w
CreateConnector w
CreateProfile w
CreateServer w
CreateUser w
CreateWebApp w
CreateWorkflow w
DeleteAccess w
DeleteAgreement w
DeleteCertificate w
DeleteConnector w
DeleteHostKey w
DeleteProfile w
DeleteServer w
DeleteSshPublicKey w
DeleteUser w
DeleteWebApp w
DeleteWebAppCustomization w
DeleteWorkflow w
DescribeAccess r
DescribeAgreement r
DescribeCertificate r
DescribeConnector r
DescribeExecution r
DescribeHostKey r
DescribeProfile r
DescribeSecurityPolicy r
DescribeServer r
DescribeUser r
DescribeWebApp r
DescribeWebAppCustomization r
DescribeWorkflow r
ImportCertificate w
ImportHostKey w
ImportSshPublicKey w
ListAccesses r
ListAgreements r
ListCertificates r
ListConnectors r
ListExecutions r
ListFileTransferResults r
ListHostKeys r
ListProfiles r
ListSecurityPolicies r
ListServers r
ListTagsForResource r
ListUsers r
ListWebApps r
ListWorkflows r
SendWorkflowStepState w
StartDirectoryListing w
StartFileTransfer w
StartRemoteDelete w
StartRemoteMove w
StartServer w
StopServer w
TagResource w
TestConnection w
TestIdentityProvider w
UntagResource w
UpdateAccess w
UpdateAgreement w
UpdateCertificate w
UpdateConnector w
UpdateHostKey w
UpdateProfile w
UpdateServer w
UpdateUser w
UpdateWebApp w
UpdateWebAppCustomization w
CreateParallelData w
DeleteParallelData w
DeleteTerminology w
DescribeTextTranslationJob r
GetParallelData c
GetTerminology c
ImportTerminology w
ListLanguages r
ListParallelData r
ListTagsForResource r
ListTerminologies r
ListTextTranslationJobs r
StartTextTranslationJob w
StopTextTranslationJob w
TagResource w
TranslateDocument w
TranslateText w
UntagResource w
UpdateParallelData w
GET/v1/checks? ListChecks r
GET/v1/organization-recommendations/*/accounts? ListOrganizationRecommendationAccounts r
GET/v1/organization-recommendations/*/resources? ListOrganizationRecommendationResources r
GET/v1/organization-recommendations/*? GetOrganizationRecommendation r
GET/v1/organization-recommendations? ListOrganizationRecommendations r
GET/v1/recommendations-for-resource/*? ListRecommendationsForResource r
GET/v1/recommendations/*/resources? ListRecommendationResources r
GET/v1/recommendations/*? GetRecommendation r
GET/v1/recommendations? ListRecommendations r
PUT/v1/batch-update-recommendation-resource-exclusion? BatchUpdateRecommendationResourceExclusion w
PUT/v1/organization-recommendations/*/lifecycle? UpdateOrganizationRecommendationLifecycle w
PUT/v1/recommendations/*/lifecycle? UpdateRecommendationLifecycle w
GET/v1/account-customizations? GetAccountCustomizations r
GET/v1/services? ListServices r
PATCH/v1/account-customizations? UpdateAccountCustomizations w
BatchGetPolicy r
BatchIsAuthorized r
BatchIsAuthorizedWithToken r
CreateIdentitySource w
CreatePolicy w
CreatePolicyStore w
CreatePolicyStoreAlias w
CreatePolicyTemplate w
DeleteIdentitySource w
DeletePolicy w
DeletePolicyStore w
DeletePolicyStoreAlias w
DeletePolicyTemplate w
GetIdentitySource r
GetPolicy r
GetPolicyStore r
GetPolicyStoreAlias r
GetPolicyTemplate r
GetSchema r
IsAuthorized r
IsAuthorizedWithToken r
ListIdentitySources r
ListPolicies r
ListPolicyStoreAliases r
ListPolicyStores r
ListPolicyTemplates r
ListTagsForResource r
PutSchema w
TagResource w
UntagResource w
UpdateIdentitySource w
UpdatePolicy w
UpdatePolicyStore w
UpdatePolicyTemplate w
AssociateFraudster w
CreateDomain w
CreateWatchlist w
DeleteDomain w
DeleteFraudster w
DeleteSpeaker w
DeleteWatchlist w
DescribeDomain r
DescribeFraudster r
DescribeFraudsterRegistrationJob r
DescribeSpeaker r
DescribeSpeakerEnrollmentJob r
DescribeWatchlist r
DisassociateFraudster w
EvaluateSession w
ListDomains r
ListFraudsterRegistrationJobs r
ListFraudsters r
ListSpeakerEnrollmentJobs r
ListSpeakers r
ListTagsForResource r
ListWatchlists r
OptOutSpeaker w
StartFraudsterRegistrationJob w
StartSpeakerEnrollmentJob w
TagResource w
UntagResource w
UpdateDomain w
UpdateWatchlist w
DELETE/accesslogsubscriptions/*? DeleteAccessLogSubscription w
DELETE/authpolicy/*? DeleteAuthPolicy w
DELETE/domainverifications/*? DeleteDomainVerification w
DELETE/resourceconfigurations/*? DeleteResourceConfiguration w
DELETE/resourceendpointassociations/*? DeleteResourceEndpointAssociation w
DELETE/resourcegateways/*? DeleteResourceGateway w
DELETE/resourcepolicy/*? DeleteResourcePolicy w
DELETE/servicenetworkresourceassociations/*? DeleteServiceNetworkResourceAssociation w
DELETE/servicenetworks/*? DeleteServiceNetwork w
DELETE/servicenetworkserviceassociations/*? DeleteServiceNetworkServiceAssociation w
DELETE/servicenetworkvpcassociations/*? DeleteServiceNetworkVpcAssociation w
DELETE/services/*/listeners/*/rules/*? DeleteRule w
DELETE/services/*/listeners/*? DeleteListener w
DELETE/services/*? DeleteService w
DELETE/tags/*? UntagResource w
DELETE/targetgroups/*? DeleteTargetGroup w
GET/accesslogsubscriptions/*? GetAccessLogSubscription r
GET/accesslogsubscriptions? ListAccessLogSubscriptions r
GET/authpolicy/*? GetAuthPolicy r
GET/domainverifications/*? GetDomainVerification r
GET/domainverifications? ListDomainVerifications r
GET/resourceconfigurations/*? GetResourceConfiguration r
GET/resourceconfigurations? ListResourceConfigurations r
GET/resourceendpointassociations? ListResourceEndpointAssociations r
GET/resourcegateways/*? GetResourceGateway r
GET/resourcegateways? ListResourceGateways r
GET/resourcepolicy/*? GetResourcePolicy r
GET/servicenetworkresourceassociations/*? GetServiceNetworkResourceAssociation r
GET/servicenetworkresourceassociations? ListServiceNetworkResourceAssociations r
GET/servicenetworks/*? GetServiceNetwork r
GET/servicenetworks? ListServiceNetworks r
GET/servicenetworkserviceassociations/*? GetServiceNetworkServiceAssociation r
GET/servicenetworkserviceassociations? ListServiceNetworkServiceAssociations r
GET/servicenetworkvpcassociations/*? GetServiceNetworkVpcAssociation r
GET/servicenetworkvpcassociations? ListServiceNetworkVpcAssociations r
GET/servicenetworkvpcendpointassociations? ListServiceNetworkVpcEndpointAssociations r
GET/services/*/listeners/*/rules/*? GetRule r
GET/services/*/listeners/*/rules? ListRules r
GET/services/*/listeners/*? GetListener r
GET/services/*/listeners? ListListeners r
GET/services/*? GetService r
GET/services? ListServices r
GET/tags/*? ListTagsForResource r
GET/targetgroups/*? GetTargetGroup r
GET/targetgroups? ListTargetGroups r
PATCH/accesslogsubscriptions/*? UpdateAccessLogSubscription w
PATCH/resourceconfigurations/*? UpdateResourceConfiguration w
PATCH/resourcegateways/*? UpdateResourceGateway w
PATCH/servicenetworks/*? UpdateServiceNetwork w
PATCH/servicenetworkvpcassociations/*? UpdateServiceNetworkVpcAssociation w
PATCH/services/*/listeners/*/rules/*? UpdateRule w
PATCH/services/*/listeners/*/rules? BatchUpdateRule w
PATCH/services/*/listeners/*? UpdateListener w
PATCH/services/*? UpdateService w
PATCH/targetgroups/*? UpdateTargetGroup w
POST/accesslogsubscriptions? CreateAccessLogSubscription w
POST/domainverifications? StartDomainVerification w
POST/resourceconfigurations? CreateResourceConfiguration w
POST/resourcegateways? CreateResourceGateway w
POST/servicenetworkresourceassociations? CreateServiceNetworkResourceAssociation w
POST/servicenetworks? CreateServiceNetwork w
POST/servicenetworkserviceassociations? CreateServiceNetworkServiceAssociation w
POST/servicenetworkvpcassociations? CreateServiceNetworkVpcAssociation w
POST/services/*/listeners/*/rules? CreateRule w
POST/services/*/listeners? CreateListener w
POST/services? CreateService w
POST/tags/*? TagResource w
POST/targetgroups/*/deregistertargets? DeregisterTargets w
POST/targetgroups/*/listtargets? ListTargets r
POST/targetgroups/*/registertargets? RegisterTargets w
POST/targetgroups? CreateTargetGroup w
PUT/authpolicy/*? PutAuthPolicy w
PUT/resourcepolicy/*? PutResourcePolicy w
CreateByteMatchSet w
CreateGeoMatchSet w
CreateIPSet w
CreateRateBasedRule w
CreateRegexMatchSet w
CreateRegexPatternSet w
CreateRule w
CreateRuleGroup w
CreateSizeConstraintSet w
CreateSqlInjectionMatchSet w
CreateWebACL w
CreateWebACLMigrationStack w
CreateXssMatchSet w
DeleteByteMatchSet w
DeleteGeoMatchSet w
DeleteIPSet w
DeleteLoggingConfiguration w
DeletePermissionPolicy w
DeleteRateBasedRule w
DeleteRegexMatchSet w
DeleteRegexPatternSet w
DeleteRule w
DeleteRuleGroup w
DeleteSizeConstraintSet w
DeleteSqlInjectionMatchSet w
DeleteWebACL w
DeleteXssMatchSet w
GetByteMatchSet r
GetChangeToken w
GetChangeTokenStatus r
GetGeoMatchSet r
GetIPSet r
GetLoggingConfiguration r
GetPermissionPolicy r
GetRateBasedRule r
GetRateBasedRuleManagedKeys r
GetRegexMatchSet r
GetRegexPatternSet r
GetRule r
GetRuleGroup r
GetSampledRequests r
GetSizeConstraintSet r
GetSqlInjectionMatchSet r
GetWebACL r
GetXssMatchSet r
ListActivatedRulesInRuleGroup r
ListByteMatchSets r
ListGeoMatchSets r
ListIPSets r
ListLoggingConfigurations r
ListRateBasedRules r
ListRegexMatchSets r
ListRegexPatternSets r
ListRuleGroups r
ListRules r
ListSizeConstraintSets r
ListSqlInjectionMatchSets r
ListSubscribedRuleGroups r
ListTagsForResource r
ListWebACLs r
ListXssMatchSets r
PutLoggingConfiguration w
PutPermissionPolicy w
TagResource w
UntagResource w
UpdateByteMatchSet w
UpdateGeoMatchSet w
UpdateIPSet w
UpdateRateBasedRule w
UpdateRegexMatchSet w
UpdateRegexPatternSet w
UpdateRule w
UpdateRuleGroup w
UpdateSizeConstraintSet w
UpdateSqlInjectionMatchSet w
UpdateWebACL w
UpdateXssMatchSet w
AssociateWebACL w
CreateByteMatchSet w
CreateGeoMatchSet w
CreateIPSet w
CreateRateBasedRule w
CreateRegexMatchSet w
CreateRegexPatternSet w
CreateRule w
CreateRuleGroup w
CreateSizeConstraintSet w
CreateSqlInjectionMatchSet w
CreateWebACL w
CreateWebACLMigrationStack w
CreateXssMatchSet w
DeleteByteMatchSet w
DeleteGeoMatchSet w
DeleteIPSet w
DeleteLoggingConfiguration w
DeletePermissionPolicy w
DeleteRateBasedRule w
DeleteRegexMatchSet w
DeleteRegexPatternSet w
DeleteRule w
DeleteRuleGroup w
DeleteSizeConstraintSet w
DeleteSqlInjectionMatchSet w
DeleteWebACL w
DeleteXssMatchSet w
DisassociateWebACL w
GetByteMatchSet r
GetChangeToken w
GetChangeTokenStatus r
GetGeoMatchSet r
GetIPSet r
GetLoggingConfiguration r
GetPermissionPolicy r
GetRateBasedRule r
GetRateBasedRuleManagedKeys r
GetRegexMatchSet r
GetRegexPatternSet r
GetRule r
GetRuleGroup r
GetSampledRequests r
GetSizeConstraintSet r
GetSqlInjectionMatchSet r
GetWebACL r
GetWebACLForResource r
GetXssMatchSet r
ListActivatedRulesInRuleGroup r
ListByteMatchSets r
ListGeoMatchSets r
ListIPSets r
ListLoggingConfigurations r
ListRateBasedRules r
ListRegexMatchSets r
ListRegexPatternSets r
ListResourcesForWebACL r
ListRuleGroups r
ListRules r
ListSizeConstraintSets r
ListSqlInjectionMatchSets r
ListSubscribedRuleGroups r
ListTagsForResource r
ListWebACLs r
ListXssMatchSets r
PutLoggingConfiguration w
PutPermissionPolicy w
TagResource w
UntagResource w
UpdateByteMatchSet w
UpdateGeoMatchSet w
UpdateIPSet w
UpdateRateBasedRule w
UpdateRegexMatchSet w
UpdateRegexPatternSet w
UpdateRule w
UpdateRuleGroup w
UpdateSizeConstraintSet w
UpdateSqlInjectionMatchSet w
UpdateWebACL w
UpdateXssMatchSet w
AssociateWebACL w
CheckCapacity r
CreateAPIKey w
CreateIPSet w
CreateRegexPatternSet w
CreateRuleGroup w
CreateWebACL w
DeleteAPIKey w
DeleteFirewallManagerRuleGroups w
DeleteIPSet w
DeleteLoggingConfiguration w
DeletePermissionPolicy w
DeleteRegexPatternSet w
DeleteRuleGroup w
DeleteWebACL w
DescribeAllManagedProducts r
DescribeManagedProductsByVendor r
DescribeManagedRuleGroup r
DisassociateWebACL w
GenerateMobileSdkReleaseUrl w
GetDecryptedAPIKey r
GetIPSet r
GetLoggingConfiguration r
GetManagedRuleSet r
GetMobileSdkRelease r
GetPermissionPolicy r
GetRateBasedStatementManagedKeys r
GetRegexPatternSet r
GetRevenueStatistics r
GetRevenueStatisticsSummary r
GetRevenueStatisticsTimeSeries r
GetRuleGroup r
GetSampledRequests r
GetTopPathStatisticsByTraffic r
GetWebACL r
GetWebACLForResource r
ListAPIKeys c
ListAvailableManagedRuleGroupVersions r
ListAvailableManagedRuleGroups r
ListIPSets r
ListLoggingConfigurations r
ListManagedRuleSets r
ListMobileSdkReleases r
ListRegexPatternSets r
ListResourcesForWebACL r
ListRuleGroups r
ListSettlementRecords r
ListTagsForResource r
ListWebACLs r
PutLoggingConfiguration w
PutManagedRuleSetVersions w
PutPermissionPolicy w
TagResource w
UntagResource w
UpdateIPSet w
UpdateManagedRuleSetVersionExpiryDate w
UpdateRegexPatternSet w
UpdateRuleGroup w
UpdateWebACL w
DELETE/api/v1/agent-profiles/*/contexts/*? DeleteAgentContext w
DELETE/api/v1/agent-profiles/*/goals/*? DeleteAgentGoal w
DELETE/api/v1/agent-profiles/*? DeleteAgentProfile w
DELETE/lenses/*/shares/*? DeleteLensShare w
DELETE/lenses/*? DeleteLens w
DELETE/profiles/*/shares/*? DeleteProfileShare w
DELETE/profiles/*? DeleteProfile w
DELETE/reviewTemplates/*? DeleteReviewTemplate w
DELETE/tags/*? UntagResource w
DELETE/templates/shares/*/*? DeleteTemplateShare w
DELETE/workloads/*/shares/*? DeleteWorkloadShare w
DELETE/workloads/*? DeleteWorkload w
GET/api/v1/agent-profiles/*/contexts/*? GetAgentContext r
GET/api/v1/agent-profiles/*/contexts? ListAgentContexts r
GET/api/v1/agent-profiles/*/generations/*? GetAgentRecommendationGeneration r
GET/api/v1/agent-profiles/*/generations? ListAgentRecommendationGenerations r
GET/api/v1/agent-profiles/*/goals/*? GetAgentGoal r
GET/api/v1/agent-profiles/*/goals? ListAgentGoals r
GET/api/v1/agent-profiles/*/recommendations? ListAgentRecommendations r
GET/api/v1/agent-profiles/*? GetAgentProfile r
GET/api/v1/agent-profiles? ListAgentProfiles r
GET/api/v1/agent-recommendations/*/items? ListAgentRecommendationItems r
GET/api/v1/agent-recommendations/*? GetAgentRecommendation r
GET/consolidatedReport? GetConsolidatedReport r
GET/global-settings? GetGlobalSettings r
GET/lenses/*/export? ExportLens w
GET/lenses/*/shares? ListLensShares r
GET/lenses/*/versionDifference? GetLensVersionDifference r
GET/lenses/*? GetLens r
GET/lenses? ListLenses r
GET/profileNotifications? ListProfileNotifications r
GET/profileSummaries? ListProfiles r
GET/profileTemplate? GetProfileTemplate r
GET/profiles/*/shares? ListProfileShares r
GET/profiles/*? GetProfile r
GET/reviewTemplates/*/lensReviews/*/answers/*? GetReviewTemplateAnswer r
GET/reviewTemplates/*/lensReviews/*/answers? ListReviewTemplateAnswers r
GET/reviewTemplates/*/lensReviews/*? GetReviewTemplateLensReview r
GET/reviewTemplates/*? GetReviewTemplate r
GET/reviewTemplates? ListReviewTemplates r
GET/shareInvitations? ListShareInvitations r
GET/tags/*? ListTagsForResource r
GET/templates/shares/*? ListTemplateShares r
GET/workloads/*/lensReviews/*/answers/*? GetAnswer r
GET/workloads/*/lensReviews/*/answers? ListAnswers r
GET/workloads/*/lensReviews/*/improvements? ListLensReviewImprovements r
GET/workloads/*/lensReviews/*/report? GetLensReviewReport r
GET/workloads/*/lensReviews/*? GetLensReview r
GET/workloads/*/lensReviews? ListLensReviews r
GET/workloads/*/milestones/*? GetMilestone r
GET/workloads/*/shares? ListWorkloadShares r
GET/workloads/*? GetWorkload r
PATCH/api/v1/agent-recommendations/*/status? UpdateAgentRecommendationStatus w
PATCH/global-settings? UpdateGlobalSettings w
PATCH/profiles/*? UpdateProfile w
PATCH/reviewTemplates/*/lensReviews/*/answers/*? UpdateReviewTemplateAnswer w
PATCH/reviewTemplates/*/lensReviews/*? UpdateReviewTemplateLensReview w
PATCH/reviewTemplates/*? UpdateReviewTemplate w
PATCH/shareInvitations/*? UpdateShareInvitation w
PATCH/workloads/*/associateLenses? AssociateLenses w
PATCH/workloads/*/associateProfiles? AssociateProfiles w
PATCH/workloads/*/disassociateLenses? DisassociateLenses w
PATCH/workloads/*/disassociateProfiles? DisassociateProfiles w
PATCH/workloads/*/lensReviews/*/answers/*? UpdateAnswer w
PATCH/workloads/*/lensReviews/*? UpdateLensReview w
PATCH/workloads/*/shares/*? UpdateWorkloadShare w
PATCH/workloads/*? UpdateWorkload w
POST/api/v1/agent-profiles/*/contexts? CreateAgentContext w
POST/api/v1/agent-profiles/*/generations? StartAgentRecommendationGeneration w
POST/api/v1/agent-profiles/*/goals? CreateAgentGoal w
POST/api/v1/agent-profiles? CreateAgentProfile w
POST/lenses/*/shares? CreateLensShare w
POST/lenses/*/versions? CreateLensVersion w
POST/notifications? ListNotifications r
POST/profiles/*/shares? CreateProfileShare w
POST/profiles? CreateProfile w
POST/reviewTemplates? CreateReviewTemplate w
POST/tags/*? TagResource w
POST/templates/shares/*? CreateTemplateShare w
POST/workloads/*/checkSummaries? ListCheckSummaries r
POST/workloads/*/checks? ListCheckDetails r
POST/workloads/*/milestones? CreateMilestone w
POST/workloads/*/milestonesSummaries? ListMilestones r
POST/workloads/*/shares? CreateWorkloadShare w
POST/workloads/*/updateIntegration? UpdateIntegration w
POST/workloads? CreateWorkload w
POST/workloadsSummaries? ListWorkloads r
PUT/api/v1/agent-profiles/*/contexts/*? UpdateAgentContext w
PUT/api/v1/agent-profiles/*/goals/*? UpdateAgentGoal w
PUT/api/v1/agent-profiles/*? UpdateAgentProfile w
PUT/api/v1/agent-recommendations/*/feedback? PutAgentRecommendationFeedback w
PUT/importLens? ImportLens w
PUT/reviewTemplates/*/lensReviews/*/upgrade? UpgradeReviewTemplateLensReview w
PUT/workloads/*/lensReviews/*/upgrade? UpgradeLensReview w
PUT/workloads/*/profiles/*/upgrade? UpgradeProfileVersion w
DELETE/networks/*/bots/*? DeleteBot w
DELETE/networks/*/data-retention-bots? DeleteDataRetentionBot w
DELETE/networks/*/security-groups/*? DeleteSecurityGroup w
DELETE/networks/*? DeleteNetwork w
GET/networks/*/bots/*? GetBot r
GET/networks/*/bots/count? GetBotsCount r
GET/networks/*/bots? ListBots r
GET/networks/*/data-retention-bots? GetDataRetentionBot r
GET/networks/*/guest-users/blocklist? ListBlockedGuestUsers r
GET/networks/*/guest-users/count? GetGuestUserHistoryCount r
GET/networks/*/guest-users? ListGuestUsers r
GET/networks/*/oidc? GetOidcInfo c
GET/networks/*/security-groups/*/users? ListSecurityGroupUsers r
GET/networks/*/security-groups/*? GetSecurityGroup r
GET/networks/*/security-groups? ListSecurityGroups r
GET/networks/*/settings? GetNetworkSettings r
GET/networks/*/tdf? GetOpentdfConfig c
GET/networks/*/users/*/devices? ListDevicesForUser r
GET/networks/*/users/*? GetUser r
GET/networks/*/users/count? GetUsersCount r
GET/networks/*/users? ListUsers r
GET/networks/*? GetNetwork r
GET/networks? ListNetworks r
PATCH/networks/*/bots/*? UpdateBot w
PATCH/networks/*/data-retention-bots? UpdateDataRetention w
PATCH/networks/*/guest-users/*? UpdateGuestUser w
PATCH/networks/*/security-groups/*? UpdateSecurityGroup w
PATCH/networks/*/settings? UpdateNetworkSettings w
PATCH/networks/*/users/*/devices? BatchResetDevicesForUser w
PATCH/networks/*/users/re-invite? BatchReinviteUser w
PATCH/networks/*/users/toggleSuspend? BatchToggleUserSuspendStatus w
PATCH/networks/*/users? UpdateUser w
PATCH/networks/*? UpdateNetwork w
POST/networks/*/bots? CreateBot w
POST/networks/*/data-retention-bots/challenge? CreateDataRetentionBotChallenge w
POST/networks/*/data-retention-bots? CreateDataRetentionBot w
POST/networks/*/oidc/save? RegisterOidcConfig w
POST/networks/*/oidc/test? RegisterOidcConfigTest w
POST/networks/*/security-groups? CreateSecurityGroup w
POST/networks/*/tdf? RegisterOpentdfConfig w
POST/networks/*/users/batch-delete? BatchDeleteUser w
POST/networks/*/users/uname-lookup? BatchLookupUserUname r
POST/networks/*/users? BatchCreateUser w
POST/networks? CreateNetwork w
DELETE/assistants/*/associations/*? DeleteAssistantAssociation w
DELETE/assistants/*? DeleteAssistant w
DELETE/knowledgeBases/*/contents/*? DeleteContent w
DELETE/knowledgeBases/*/importJobs/*? DeleteImportJob w
DELETE/knowledgeBases/*/quickResponses/*? DeleteQuickResponse w
DELETE/knowledgeBases/*/templateUri? RemoveKnowledgeBaseTemplateUri w
DELETE/knowledgeBases/*? DeleteKnowledgeBase w
DELETE/tags/*? UntagResource w
GET/assistants/*/associations/*? GetAssistantAssociation r
GET/assistants/*/associations? ListAssistantAssociations r
GET/assistants/*/sessions/*/recommendations? GetRecommendations r
GET/assistants/*/sessions/*? GetSession r
GET/assistants/*? GetAssistant r
GET/assistants? ListAssistants r
GET/knowledgeBases/*/contents/*/summary? GetContentSummary r
GET/knowledgeBases/*/contents/*? GetContent c
GET/knowledgeBases/*/contents? ListContents r
GET/knowledgeBases/*/importJobs/*? GetImportJob c
GET/knowledgeBases/*/importJobs? ListImportJobs r
GET/knowledgeBases/*/quickResponses/*? GetQuickResponse r
GET/knowledgeBases/*/quickResponses? ListQuickResponses r
GET/knowledgeBases/*? GetKnowledgeBase r
GET/knowledgeBases? ListKnowledgeBases r
GET/tags/*? ListTagsForResource r
POST/assistants/*/associations? CreateAssistantAssociation w
POST/assistants/*/query? QueryAssistant r
POST/assistants/*/searchSessions? SearchSessions r
POST/assistants/*/sessions/*/recommendations/notify? NotifyRecommendationsReceived w
POST/assistants/*/sessions? CreateSession w
POST/assistants? CreateAssistant w
POST/knowledgeBases/*/contents/*? UpdateContent w
POST/knowledgeBases/*/contents? CreateContent w
POST/knowledgeBases/*/importJobs? StartImportJob w
POST/knowledgeBases/*/quickResponses/*? UpdateQuickResponse w
POST/knowledgeBases/*/quickResponses? CreateQuickResponse w
POST/knowledgeBases/*/search/quickResponses? SearchQuickResponses r
POST/knowledgeBases/*/search? SearchContent r
POST/knowledgeBases/*/templateUri? UpdateKnowledgeBaseTemplateUri w
POST/knowledgeBases/*/upload? StartContentUpload w
POST/knowledgeBases? CreateKnowledgeBase w
POST/tags/*? TagResource w
DELETE/api/v1/documentVersions/*/versions/*? DeleteDocumentVersion w
DELETE/api/v1/documents/*/versions/*/comment/*? DeleteComment w
DELETE/api/v1/documents/*/versions/*? AbortDocumentVersionUpload w
DELETE/api/v1/documents/*? DeleteDocument w
DELETE/api/v1/folders/*/contents? DeleteFolderContents w
DELETE/api/v1/folders/*? DeleteFolder w
DELETE/api/v1/organizations/*/subscriptions/*? DeleteNotificationSubscription w
DELETE/api/v1/resources/*/customMetadata? DeleteCustomMetadata w
DELETE/api/v1/resources/*/labels? DeleteLabels w
DELETE/api/v1/resources/*/permissions/*? RemoveResourcePermission w
DELETE/api/v1/resources/*/permissions? RemoveAllResourcePermissions w
DELETE/api/v1/users/*/activation? DeactivateUser w
DELETE/api/v1/users/*? DeleteUser w
GET/api/v1/activities? DescribeActivities r
GET/api/v1/documents/*/path? GetDocumentPath r
GET/api/v1/documents/*/versions/*/comments? DescribeComments r
GET/api/v1/documents/*/versions/*? GetDocumentVersion c
GET/api/v1/documents/*/versions? DescribeDocumentVersions c
GET/api/v1/documents/*? GetDocument c
GET/api/v1/folders/*/contents? DescribeFolderContents c
GET/api/v1/folders/*/path? GetFolderPath r
GET/api/v1/folders/*? GetFolder r
GET/api/v1/groups? DescribeGroups r
GET/api/v1/me/root? DescribeRootFolders r
GET/api/v1/me? GetCurrentUser r
GET/api/v1/organizations/*/subscriptions? DescribeNotificationSubscriptions r
GET/api/v1/resources/*/permissions? DescribeResourcePermissions r
GET/api/v1/resources? GetResources r
GET/api/v1/users? DescribeUsers r
PATCH/api/v1/documents/*/versions/*? UpdateDocumentVersion w
PATCH/api/v1/documents/*? UpdateDocument w
PATCH/api/v1/folders/*? UpdateFolder w
PATCH/api/v1/users/*? UpdateUser w
POST/api/v1/documentVersions/restore/*? RestoreDocumentVersions w
POST/api/v1/documents/*/versions/*/comment? CreateComment w
POST/api/v1/documents? InitiateDocumentVersionUpload w
POST/api/v1/folders? CreateFolder w
POST/api/v1/organizations/*/subscriptions? CreateNotificationSubscription w
POST/api/v1/resources/*/permissions? AddResourcePermissions w
POST/api/v1/search? SearchResources r
POST/api/v1/users/*/activation? ActivateUser w
POST/api/v1/users? CreateUser w
PUT/api/v1/resources/*/customMetadata? CreateCustomMetadata w
PUT/api/v1/resources/*/labels? CreateLabels w
AssociateDelegateToResource w
AssociateMemberToGroup w
AssumeImpersonationRole w
CancelMailboxExportJob w
CreateAlias w
CreateAvailabilityConfiguration w
CreateGroup w
CreateIdentityCenterApplication w
CreateImpersonationRole w
CreateMobileDeviceAccessRule w
CreateOrganization w
CreateResource w
CreateUser w
DeleteAccessControlRule w
DeleteAlias w
DeleteAvailabilityConfiguration w
DeleteEmailMonitoringConfiguration w
DeleteGroup w
DeleteIdentityCenterApplication w
DeleteIdentityProviderConfiguration w
DeleteImpersonationRole w
DeleteMailboxPermissions w
DeleteMobileDeviceAccessOverride w
DeleteMobileDeviceAccessRule w
DeleteOrganization w
DeletePersonalAccessToken w
DeleteResource w
DeleteRetentionPolicy w
DeleteUser w
DeregisterFromWorkMail w
DeregisterMailDomain w
DescribeEmailMonitoringConfiguration r
DescribeEntity r
DescribeGroup r
DescribeIdentityProviderConfiguration r
DescribeInboundDmarcSettings r
DescribeMailboxExportJob r
DescribeOrganization r
DescribeResource r
DescribeUser r
DisassociateDelegateFromResource w
DisassociateMemberFromGroup w
GetAccessControlEffect r
GetDefaultRetentionPolicy r
GetImpersonationRole r
GetImpersonationRoleEffect r
GetMailDomain r
GetMailboxDetails r
GetMobileDeviceAccessEffect r
GetMobileDeviceAccessOverride r
GetPersonalAccessTokenMetadata r
ListAccessControlRules r
ListAliases r
ListAvailabilityConfigurations r
ListGroupMembers r
ListGroups r
ListGroupsForEntity r
ListImpersonationRoles r
ListMailDomains r
ListMailboxExportJobs r
ListMailboxPermissions r
ListMobileDeviceAccessOverrides r
ListMobileDeviceAccessRules r
ListOrganizations r
ListPersonalAccessTokens r
ListResourceDelegates r
ListResources r
ListTagsForResource r
ListUsers r
PutAccessControlRule w
PutEmailMonitoringConfiguration w
PutIdentityProviderConfiguration w
PutInboundDmarcSettings w
PutMailboxPermissions w
PutMobileDeviceAccessOverride w
PutRetentionPolicy w
RegisterMailDomain w
RegisterToWorkMail w
ResetPassword w
StartMailboxExportJob w
TagResource w
TestAvailabilityConfiguration w
UntagResource w
UpdateAvailabilityConfiguration w
UpdateDefaultMailDomain w
UpdateGroup w
UpdateImpersonationRole w
UpdateMailboxQuota w
UpdateMobileDeviceAccessRule w
UpdatePrimaryEmailAddress w
UpdateResource w
UpdateUser w
GET/messages/*? GetRawMessageContent r
POST/messages/*? PutRawMessageContent w
AcceptAccountLinkInvitation w
AssociateConnectionAlias w
AssociateIpGroups w
AssociateWorkspaceApplication w
AuthorizeIpRules w
CopyWorkspaceImage w
CreateAccountLinkInvitation w
CreateConnectClientAddIn w
CreateConnectionAlias w
CreateIpGroup w
CreateStandbyWorkspaces w
CreateTags w
CreateUpdatedWorkspaceImage w
CreateWorkspaceBundle w
CreateWorkspaceImage w
CreateWorkspaces w
CreateWorkspacesPool w
DeleteAccountLinkInvitation w
DeleteClientBranding w
DeleteConnectClientAddIn w
DeleteConnectionAlias w
DeleteIpGroup w
DeleteTags w
DeleteWorkspaceBundle w
DeleteWorkspaceImage w
DeployWorkspaceApplications w
DeregisterWorkspaceDirectory w
DescribeAccount r
DescribeAccountModifications r
DescribeApplicationAssociations r
DescribeApplications r
DescribeBundleAssociations r
DescribeClientBranding r
DescribeClientProperties r
DescribeConnectClientAddIns r
DescribeConnectionAliasPermissions r
DescribeConnectionAliases r
DescribeCustomWorkspaceImageImport r
DescribeImageAssociations r
DescribeIpGroups r
DescribeTags r
DescribeWorkspaceAssociations r
DescribeWorkspaceBundles r
DescribeWorkspaceDirectories r
DescribeWorkspaceImagePermissions r
DescribeWorkspaceImages r
DescribeWorkspaceSnapshots r
DescribeWorkspaces r
DescribeWorkspacesConnectionStatus r
DescribeWorkspacesPoolSessions r
DescribeWorkspacesPools r
DisassociateConnectionAlias w
DisassociateIpGroups w
DisassociateWorkspaceApplication w
GetAccountLink r
ImportClientBranding w
ImportCustomWorkspaceImage w
ImportWorkspaceImage w
ListAccountLinks r
ListAvailableManagementCidrRanges r
MigrateWorkspace w
ModifyAccount w
ModifyCertificateBasedAuthProperties w
ModifyClientProperties w
ModifyEndpointEncryptionMode w
ModifySamlProperties w
ModifySelfservicePermissions w
ModifyStreamingProperties w
ModifyWorkspaceAccessProperties w
ModifyWorkspaceCreationProperties w
ModifyWorkspaceProperties w
ModifyWorkspaceState w
RebootWorkspaces w
RebuildWorkspaces w
RegisterWorkspaceDirectory w
RejectAccountLinkInvitation w
RestoreWorkspace w
RevokeIpRules w
StartWorkspaces w
StartWorkspacesPool w
StopWorkspaces w
StopWorkspacesPool w
TerminateWorkspaces w
TerminateWorkspacesPool w
TerminateWorkspacesPoolSession w
UpdateConnectClientAddIn w
UpdateConnectionAliasPermission w
UpdateRulesOfIpGroup w
UpdateWorkspaceBundle w
UpdateWorkspaceImagePermission w
UpdateWorkspacesPool w
AssociateVolume w
CreateVolume w
CreateWorkspaceInstance w
DeleteVolume w
DeleteWorkspaceInstance w
DisassociateVolume w
GetWorkspaceInstance r
ListInstanceTypes r
ListRegions r
ListTagsForResource r
ListWorkspaceInstances r
TagResource w
UntagResource w
DELETE/devices/*? DeleteDevice w
DELETE/environments/*? DeleteEnvironment w
DELETE/tags/*? UntagResource w
GET/devices/*? GetDevice r
GET/devices? ListDevices r
GET/environments/*? GetEnvironment c
GET/environments? ListEnvironments c
GET/softwaresets/*? GetSoftwareSet r
GET/softwaresets? ListSoftwareSets r
GET/tags/*? ListTagsForResource r
PATCH/devices/*? UpdateDevice w
PATCH/environments/*? UpdateEnvironment w
PATCH/softwaresets/*? UpdateSoftwareSet w
POST/deregister-device/*? DeregisterDevice w
POST/environments? CreateEnvironment w
POST/tags/*? TagResource w
DELETE/browserSettings/+? DeleteBrowserSettings w
DELETE/dataProtectionSettings/+? DeleteDataProtectionSettings w
DELETE/identityProviders/+? DeleteIdentityProvider w
DELETE/ipAccessSettings/+? DeleteIpAccessSettings w
DELETE/networkSettings/+? DeleteNetworkSettings w
DELETE/portals/*/sessions/*? ExpireSession w
DELETE/portals/+/browserSettings? DisassociateBrowserSettings w
DELETE/portals/+/dataProtectionSettings? DisassociateDataProtectionSettings w
DELETE/portals/+/ipAccessSettings? DisassociateIpAccessSettings w
DELETE/portals/+/networkSettings? DisassociateNetworkSettings w
DELETE/portals/+/sessionLogger? DisassociateSessionLogger w
DELETE/portals/+/trustStores? DisassociateTrustStore w
DELETE/portals/+/userAccessLoggingSettings? DisassociateUserAccessLoggingSettings w
DELETE/portals/+/userSettings? DisassociateUserSettings w
DELETE/portals/+? DeletePortal w
DELETE/sessionLoggers/+? DeleteSessionLogger w
DELETE/tags/+? UntagResource w
DELETE/trustStores/+? DeleteTrustStore w
DELETE/userAccessLoggingSettings/+? DeleteUserAccessLoggingSettings w
DELETE/userSettings/+? DeleteUserSettings w
GET/browserSettings/+? GetBrowserSettings r
GET/browserSettings? ListBrowserSettings r
GET/dataProtectionSettings/+? GetDataProtectionSettings r
GET/dataProtectionSettings? ListDataProtectionSettings r
GET/identityProviders/+? GetIdentityProvider r
GET/ipAccessSettings/+? GetIpAccessSettings r
GET/ipAccessSettings? ListIpAccessSettings r
GET/networkSettings/+? GetNetworkSettings r
GET/networkSettings? ListNetworkSettings r
GET/portalIdp/+? GetPortalServiceProviderMetadata r
GET/portals/*/sessions/*? GetSession r
GET/portals/*/sessions? ListSessions r
GET/portals/+/identityProviders? ListIdentityProviders r
GET/portals/+? GetPortal r
GET/portals? ListPortals r
GET/sessionLoggers/+? GetSessionLogger r
GET/sessionLoggers? ListSessionLoggers r
GET/tags/+? ListTagsForResource r
GET/trustStores/+/certificate? GetTrustStoreCertificate r
GET/trustStores/+/certificates? ListTrustStoreCertificates r
GET/trustStores/+? GetTrustStore r
GET/trustStores? ListTrustStores r
GET/userAccessLoggingSettings/+? GetUserAccessLoggingSettings r
GET/userAccessLoggingSettings? ListUserAccessLoggingSettings r
GET/userSettings/+? GetUserSettings r
GET/userSettings? ListUserSettings r
PATCH/browserSettings/+? UpdateBrowserSettings w
PATCH/dataProtectionSettings/+? UpdateDataProtectionSettings w
PATCH/identityProviders/+? UpdateIdentityProvider w
PATCH/ipAccessSettings/+? UpdateIpAccessSettings w
PATCH/networkSettings/+? UpdateNetworkSettings w
PATCH/trustStores/+? UpdateTrustStore w
PATCH/userAccessLoggingSettings/+? UpdateUserAccessLoggingSettings w
PATCH/userSettings/+? UpdateUserSettings w
POST/browserSettings? CreateBrowserSettings w
POST/dataProtectionSettings? CreateDataProtectionSettings w
POST/identityProviders? CreateIdentityProvider w
POST/ipAccessSettings? CreateIpAccessSettings w
POST/networkSettings? CreateNetworkSettings w
POST/portals? CreatePortal w
POST/sessionLoggers/+? UpdateSessionLogger w
POST/sessionLoggers? CreateSessionLogger w
POST/tags/+? TagResource w
POST/trustStores? CreateTrustStore w
POST/userAccessLoggingSettings? CreateUserAccessLoggingSettings w
POST/userSettings? CreateUserSettings w
PUT/portals/+/browserSettings? AssociateBrowserSettings w
PUT/portals/+/dataProtectionSettings? AssociateDataProtectionSettings w
PUT/portals/+/ipAccessSettings? AssociateIpAccessSettings w
PUT/portals/+/networkSettings? AssociateNetworkSettings w
PUT/portals/+/sessionLogger? AssociateSessionLogger w
PUT/portals/+/trustStores? AssociateTrustStore w
PUT/portals/+/userAccessLoggingSettings? AssociateUserAccessLoggingSettings w
PUT/portals/+/userSettings? AssociateUserSettings w
PUT/portals/+? UpdatePortal w
POST/CancelTraceRetrieval? CancelTraceRetrieval w
POST/CreateGroup? CreateGroup w
POST/CreateSamplingRule? CreateSamplingRule w
POST/DeleteGroup? DeleteGroup w
POST/DeleteResourcePolicy? DeleteResourcePolicy w
POST/DeleteSamplingRule? DeleteSamplingRule w
POST/EncryptionConfig? GetEncryptionConfig r
POST/GetGroup? GetGroup r
POST/GetIndexingRules? GetIndexingRules r
POST/GetRetrievedTracesGraph? GetRetrievedTracesGraph r
POST/GetSamplingRules? GetSamplingRules r
POST/GetTraceSegmentDestination? GetTraceSegmentDestination r
POST/Groups? GetGroups r
POST/Insight? GetInsight r
POST/InsightEvents? GetInsightEvents r
POST/InsightImpactGraph? GetInsightImpactGraph r
POST/InsightSummaries? GetInsightSummaries r
POST/ListResourcePolicies? ListResourcePolicies r
POST/ListRetrievedTraces? ListRetrievedTraces r
POST/ListTagsForResource? ListTagsForResource r
POST/PutEncryptionConfig? PutEncryptionConfig w
POST/PutResourcePolicy? PutResourcePolicy w
POST/SamplingStatisticSummaries? GetSamplingStatisticSummaries r
POST/SamplingTargets? GetSamplingTargets w
POST/ServiceGraph? GetServiceGraph r
POST/StartTraceRetrieval? StartTraceRetrieval w
POST/TagResource? TagResource w
POST/TelemetryRecords? PutTelemetryRecords w
POST/TimeSeriesServiceStatistics? GetTimeSeriesServiceStatistics r
POST/TraceGraph? GetTraceGraph r
POST/TraceSegments? PutTraceSegments w
POST/TraceSummaries? GetTraceSummaries r
POST/Traces? BatchGetTraces r
POST/UntagResource? UntagResource w
POST/UpdateGroup? UpdateGroup w
POST/UpdateIndexingRule? UpdateIndexingRule w
POST/UpdateSamplingRule? UpdateSamplingRule w
POST/UpdateTraceSegmentDestination? UpdateTraceSegmentDestination w
)";
